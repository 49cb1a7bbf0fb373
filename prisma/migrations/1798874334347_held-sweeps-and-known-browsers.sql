-- AlterTable
ALTER TABLE "retention" ADD COLUMN     "approved" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "swept_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

-- CreateTable
CREATE TABLE "admin_browsers" (
    "admin_id" UUID NOT NULL,
    "token_hash" TEXT NOT NULL,
    "signed_in_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "admin_browsers_pkey" PRIMARY KEY ("admin_id","token_hash")
);

-- AddForeignKey
ALTER TABLE "admin_browsers" ADD CONSTRAINT "admin_browsers_admin_id_fkey" FOREIGN KEY ("admin_id") REFERENCES "admins"("id") ON DELETE CASCADE ON UPDATE CASCADE;
