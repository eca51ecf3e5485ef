banrye_library(repair batch.cpp data_flow.cpp partial.cpp patch.cpp pool.cpp prints.cpp referee.cpp repair.cpp
  revision.cpp round.cpp stand_in.cpp suspicion.cpp validation.cpp
  edits/clamps.cpp edits/conditions.cpp edits/conversions.cpp edits/copies.cpp edits/declarations.cpp
  edits/editor.cpp edits/expressions.cpp edits/guards.cpp edits/literals.cpp edits/names.cpp edits/statements.cpp
  edits/texts.cpp edits/value_flow.cpp edits/widening.cpp
  USES banrye_instrument)
