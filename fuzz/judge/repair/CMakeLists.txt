banrye_library(repair batch.cpp patch.cpp pool.cpp repair.cpp revision.cpp round.cpp stand_in.cpp validation.cpp
  edits/conditions.cpp edits/copies.cpp edits/declarations.cpp edits/editor.cpp edits/expressions.cpp
  edits/literals.cpp edits/names.cpp edits/prints.cpp edits/statements.cpp
  USES banrye_instrument)
