import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Prints the syntax tree of a Java file, as fuzz/judge/languages/syntax_tree.hpp describes it.
 * Arguments: the source, and the file to write.
 */
public final class BanryeParser extends TreeScanner<Void, Tree> {
  private static final Map<String, String> KINDS = new HashMap<>();

  static {
    for (String pair : ("CLASS=record ENUM=record INTERFACE=record RECORD=record METHOD=function "
        + "LAMBDA_EXPRESSION=function CASE=label VARIABLE=variable BLOCK=block IF=if "
        + "EXPRESSION_STATEMENT=simple FOR_LOOP=loop ENHANCED_FOR_LOOP=loop WHILE_LOOP=loop "
        + "DO_WHILE_LOOP=loop RETURN=return BREAK=break CONTINUE=continue IDENTIFIER=name "
        + "INT_LITERAL=number LONG_LITERAL=number DOUBLE_LITERAL=number CHAR_LITERAL=character "
        + "STRING_LITERAL=string BOOLEAN_LITERAL=boolean ASSIGNMENT=assignment CATCH=statement "
        + "METHOD_INVOCATION=call ARRAY_ACCESS=index MEMBER_SELECT=member "
        + "CONDITIONAL_EXPRESSION=conditional").split(" ")) {
      KINDS.put(pair.split("=")[0], pair.split("=")[1]);
    }
  }

  private final StringBuilder out = new StringBuilder();
  private final Map<Tree, String> roles = new IdentityHashMap<>();
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final int[] bytesBefore;
  private int depth;

  private BanryeParser(CompilationUnitTree unit, SourcePositions positions, String text) {
    this.unit = unit;
    this.positions = positions;
    bytesBefore = new int[text.length() + 1];
    for (int at = 0; at < text.length(); at++) {
      char letter = text.charAt(at);
      int bytes = letter < 0x80 ? 1 : letter < 0x800 || Character.isSurrogate(letter) ? 2 : 3;
      bytesBefore[at + 1] = bytesBefore[at] + bytes;
    }
  }

  /** Nothing for what holds no code, such as a type or an import. */
  private static String kindOf(Tree tree) {
    if (tree instanceof NewArrayTree && ((NewArrayTree) tree).getInitializers() != null) {
      return "list";
    }
    String other = tree instanceof BinaryTree ? "binary"
        : tree instanceof CompoundAssignmentTree ? "assignment"
        : tree instanceof UnaryTree ? "unary"
        : tree.getKind().name().matches(".*_TYPE|ANNOTATION") ? ""
        : tree instanceof ExpressionTree ? "expression"
        : tree instanceof StatementTree ? "statement" : "";
    return KINDS.getOrDefault(tree.getKind().name(), other);
  }

  private void condition(ExpressionTree tree) {
    roles.put(tree, "skip");
    roles.put(((ParenthesizedTree) tree).getExpression(), "condition");
  }

  private void head(Iterable<? extends StatementTree> parts, String role) {
    for (StatementTree part : parts) {
      boolean bare = part instanceof ExpressionStatementTree;
      roles.put(part, bare ? "skip" : role);
      roles.put(bare ? ((ExpressionStatementTree) part).getExpression() : part, role);
    }
  }

  private void giveRoles(Tree tree) {
    if (tree instanceof IfTree) {
      condition(((IfTree) tree).getCondition());
      roles.put(((IfTree) tree).getThenStatement(), "body");
      roles.put(((IfTree) tree).getElseStatement(), "otherwise");
    } else if (tree instanceof WhileLoopTree) {
      condition(((WhileLoopTree) tree).getCondition());
      roles.put(((WhileLoopTree) tree).getStatement(), "body");
    } else if (tree instanceof DoWhileLoopTree) {
      condition(((DoWhileLoopTree) tree).getCondition());
      roles.put(((DoWhileLoopTree) tree).getStatement(), "body");
    } else if (tree instanceof ForLoopTree) {
      head(((ForLoopTree) tree).getInitializer(), "init");
      head(((ForLoopTree) tree).getUpdate(), "step");
      roles.put(((ForLoopTree) tree).getCondition(), "condition");
      roles.put(((ForLoopTree) tree).getStatement(), "body");
    } else if (tree instanceof EnhancedForLoopTree) {
      roles.put(((EnhancedForLoopTree) tree).getVariable(), "parameter");
      roles.put(((EnhancedForLoopTree) tree).getStatement(), "body");
    } else if (tree instanceof LabeledStatementTree) {
      roles.put(((LabeledStatementTree) tree).getStatement(), "labelled");
    } else if (tree instanceof MethodInvocationTree) {
      roles.put(((MethodInvocationTree) tree).getMethodSelect(), "callee");
    } else if (tree instanceof MethodTree) {
      ((MethodTree) tree).getParameters().forEach(part -> roles.put(part, "parameter"));
    }
  }

  private void print(String kind, String role, Tree tree) {
    String more = tree instanceof VariableTree
        ? ((VariableTree) tree).getName() + "\t" + ((VariableTree) tree).getType()
        : tree instanceof MethodTree
        ? ((MethodTree) tree).getName() + "\t" + ((MethodTree) tree).getReturnType()
        : tree instanceof ClassTree ? ((ClassTree) tree).getSimpleName().toString()
        : tree instanceof MemberSelectTree ? ((MemberSelectTree) tree).getIdentifier().toString() : "";
    // javac counts the comma or semicolon after a first value as part of the variable.
    Tree value = kind.equals("variable") ? ((VariableTree) tree).getInitializer() : null;
    long end = positions.getEndPosition(unit, value != null ? value : tree);
    out.append(String.join("\t", "" + depth++, kind, role,
        "" + bytesBefore[(int) positions.getStartPosition(unit, tree)],
        "" + bytesBefore[(int) (end >= 0 ? end : positions.getEndPosition(unit, tree))],
        more.replace('\n', ' ')));
    out.append('\n');
  }

  @Override
  public Void scan(Tree tree, Tree parent) {
    String kind = tree == null ? "" : kindOf(tree);
    // The call of another constructor must stay the first statement.
    if (kind.isEmpty() || kind.equals("simple") && tree.toString().matches("(?s)(this|super)\\(.*")) {
      return null;
    }
    final int outer = depth;
    String role = roles.getOrDefault(tree, "plain");
    if (!role.equals("skip") && positions.getStartPosition(unit, tree) >= 0
        && positions.getEndPosition(unit, tree) >= 0) {
      if (kind.equals("variable") && !role.equals("parameter")) {
        print("declaration", role, tree);
        role = "plain";
      }
      print(kind, role, tree);
    }
    giveRoles(tree);
    super.scan(tree, tree);
    depth = outer;
    return null;
  }

  /** Writes the syntax tree. */
  public static void main(String[] arguments) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    JavacTask task = (JavacTask) compiler.getTask(null, null, null, null, null, compiler
        .getStandardFileManager(null, null, StandardCharsets.UTF_8).getJavaFileObjects(arguments[0]));
    CompilationUnitTree unit = task.parse().iterator().next();
    BanryeParser parser = new BanryeParser(unit, Trees.instance(task).getSourcePositions(),
        unit.getSourceFile().getCharContent(true).toString());
    parser.scan(unit.getTypeDecls(), unit);
    Files.write(Paths.get(arguments[1]), parser.out.toString().getBytes(StandardCharsets.UTF_8));
  }
}
