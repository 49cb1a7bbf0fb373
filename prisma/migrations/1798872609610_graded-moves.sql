-- AlterTable
ALTER TABLE "rounds" ADD COLUMN     "graded_moves" INTEGER;
