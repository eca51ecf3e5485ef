// Between them, these use every part of the language.
#pragma once

#include <array>
#include <string_view>

namespace banrye::fuzz {

inline constexpr auto example_shapes = std::to_array<std::string_view>({
    "N:1..100; A[N]:-50..50",
    "N:0..30 A[N]:-10^18..10^18 K:0..N # all on one line",
    "x:-2^63..2^63-1 y:-1e9..1e9; require x != y",
    "N:1..20 M:1..20 x:0..N-1 y:0..M-1 K:1..1000\nmap[N][M]:0..9\norders[K]:1..4\nrequire "
    "map[x][y] == 0",
    R"(N:3..10 M:3..10; G[N][M]:".#ORB"; border G "#"; count G "O" 1..1; count G "R" 1; count G "B" 1..1)",
    "N:2..20 M:1..N^2 fuel:1..500000; map[N][N]:0..1; r:1..N c:1..N; require map[r-1][c-1] == 0\n"
    "repeat M {\n r1:1..N c1:1..N r2:1..N c2:1..N\n require map[r1-1][c1-1] == 0 && "
    "map[r2-1][c2-1] == 0\n"
    " require r1 != r2 || c1 != c2\n}\ndistinct r1 c1",
    "N:1..100000; repeat N-1 { u:1..N v:1..N w:1..10^9 }; tree u v",
    "N:2..50 M:N-1..N*(N-1)/2; repeat M { u:1..N v:1..N; require u < v; distinct u v; connected u "
    "v }",
    "N:1..1000 M:0..2000; repeat M { u:1..N v:1..N; require u != v }; distinct u v",
    "N:2..40 M:1..100; repeat M { u:0..N-2 v:u+1..N-1 }; connected u v",
    "N:1..1000; P[N]:1..N; distinct P",
    "N:1..200; A[N]:1..300; increasing A; Q:1..50; repeat Q { l:1..N r:l..N }",
    "N:1..50; A[N]:{0,2,4,8}; sorted A; count A 0 0..1",
    "T:1..10000; repeat T { N:1..200000; A[N]:0..1 }; require sum(N) <= 200000",
    "N:1..60 S:1..1000; A[N]:0..100; require sum(A) == S",
    "N:1..100000 M:1..100000; G[N][M]:\"01\"; require N * M <= 10000",
    "S[1..50]:\"()\"",
    "S[0..5]:\"a-z\"; T[0..5]:\"a-zA-Z0-9_\"; require len(S) <= len(T)",
    "N:1..30; repeat N { W[1..3]:\"a-d\" }; distinct W",
    "Q:1..100; repeat Q { op:{push,pop,\"#\"} x:0..9; require op != pop || x == 0 }; require op[0] "
    "== \"push\"",
    "N:2..50 M:1..10; G[N][N]:0..2; count G 2 M..10; count G 1 1..2*N",
    "a:1..1000 b:1..1000 c:1..1000; require a % 7 == 3 && (a + b > c) && !(b == c); require max(a, "
    "b, c) - min(a, b) <= abs(-500)",
    "T:1..5; repeat T { N:2..9; repeat N-1 { u:1..N v:1..N; tree u v }; K:0..3; repeat K { t:1..99 "
    "}; sorted t }",
    "N:1..12; X[N]:0..3; Y[N]:0..3; distinct X Y; K:0..4; B[2^K]:0..1",
    "N:0..40; U[N]:0..2^64-1; increasing U; x:2^63..2^64-1 y:-2^63..0",
    "N:1..9 x:f32; A[N]:f64; sorted A; S[0..30]:bytes c:bytes; G[2][N]:bytes",
    R"(repeat 0..50 { op:{add,ask,nop} if op == "add" { x:1..9 } else if op == "ask" { l:1..9 r:l..9 } t:0..1 })",
    R"(N:0..9 repeat N { k:0..3 if k > 1 { M:0..4 repeat M { S[0..3]:bytes } } }; if N == 0 { W[0..2]:"ab" } else { z:0..N })",
    "x:-1000.0..1000 y:x..1e3 r:0.001..1; N:1..9; A[N]:0.25..0.75; distinct A; require sum(A) < r "
    "* 9 + 0.5",
    "N:1..40; repeat N { x:-1.00..1.00 y:-1.00..1.00; require x^2 + y^2 <= 1 }; increasing x",
    R"(S[0..30]:"a-z "; N:1..5; repeat N { k:0..9 T[0..9]:" ab" }; G[2][N]:". ")",
    R"(repeat 1..9 { S[1..4]:"END " }; end:{END,N})",
    R"(repeat 1..9 { S[1..20]:" a-c"""; words S })",
    R"(repeat 1..9 { S[1..2]:"a " })",
    "repeat 0..20 { a:0..2 b:0..2 }; x:0 y:0; repeat 1..5 { N:0..4; A[N]:0..9 }; end:0",
    "T:1..4; repeat T { A[0..9]:-2..2 end:-1; k:1..3 B[0..5]:1..9; C[1..3]:{x,y} }; "
    "D[1..30]:1..99; sorted D",
    R"(T:1..3; repeat T { repeat 1..4 { W[1..3]:"ab" }; "" }; G[1..4][T]:0..1; "0 9")",
    "N:1..200; P[N-1 as i]:1..i+1; repeat N as i { R[N-i]:0..i }",
    "N:1..12; G[N][N]:0..9; repeat N as i { require G[i][i] == 0; repeat i as j { require G[i][j] "
    "== G[j][i] } }",
    "N:1..6; D[N as i][N as j]:0..i*j; W[N][1..4]:\"xy\"; distinct W",
    "N:1..100; A[N]:1..50; B[N]:1..50; rearranged B A; sorted B",
    R"(S[1..30]:"a-c"; N:1..3; repeat N { T[1..30]:"a-c"; rearranged T S })",
    R"(N:1..9; repeat N { A[1..3]:"a-c" }; M:1..9; repeat M { B[1..3]:"a-c" }; rearranged B A; distinct A)",
    R"(N:1..20; A[N]:1..10^9; Q:1..20; repeat Q { k:0..1 if k == 1 { x:1..10^9 } }; among x A; distinct x; require sum(x) > 0)",
    "N:1..40 M:0..N*(N-1)/2; repeat M { u:1..N v:1..N }; simple u v",
    "N:2..30 M:N-1..60; repeat M { u:1..N v:1..N }; simple u v; connected u v; acyclic u v",
    "N:1..30 M:0..min(200, N*(N-1)/2); U[M]:0..N-1; V[M]:0..N-1; acyclic U V; distinct U V",
    "p:2..10^18 q:1..100 a:1..q; require prime(p) && p % 4 == 3; require !prime(q) && gcd(a, q) == "
    "1",
    "N:1..30; A[N]:1..10^6; repeat N as i { require prime(A[i]) }; k:0..1; if k == 1 { sorted A }",
    R"(N:1..9; repeat N { h:0..23 pad 2 ":" m:0..59 pad 2 "" s:0..59 pad 2 c:"a-h" "" r:1..8 }; "(" x:-9.9..9.9 repeat N { ", " y:1..99 } "): " S[0..9]:"a ")",
});

}  // namespace banrye::fuzz
