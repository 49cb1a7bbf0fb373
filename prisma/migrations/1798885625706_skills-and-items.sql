-- Changing a column's type rewrites its table once, which is far quicker than updating every row.
-- An answer with its blank on the right was stored with its two numbers the other way round.
ALTER TABLE "answers" ALTER COLUMN "a" TYPE TEXT
  USING CASE WHEN "blank" = 'right' THEN "b" || '-' || "a" ELSE "a" || '-' || "b" END;
ALTER TABLE "answers" DROP COLUMN "b";
ALTER TABLE "answers" RENAME COLUMN "operation" TO "skill";
ALTER TABLE "answers" RENAME COLUMN "a" TO "item";
ALTER TABLE "answers" RENAME COLUMN "blank" TO "form";

ALTER TABLE "fact_summaries" DROP CONSTRAINT "fact_summaries_pkey";
ALTER TABLE "fact_summaries" ALTER COLUMN "a" TYPE TEXT USING "a" || '-' || "b";
ALTER TABLE "fact_summaries" DROP COLUMN "b";
ALTER TABLE "fact_summaries" RENAME COLUMN "operation" TO "skill";
ALTER TABLE "fact_summaries" RENAME COLUMN "a" TO "item";
ALTER TABLE "fact_summaries" ADD CONSTRAINT "fact_summaries_pkey"
  PRIMARY KEY ("enrolment_id", "scope_id", "skill", "item");
