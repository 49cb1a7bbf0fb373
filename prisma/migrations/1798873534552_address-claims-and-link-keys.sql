ALTER TABLE "spent_nonces" ADD COLUMN "claimant" TEXT;

ALTER TABLE "activities" ADD COLUMN "link_key" TEXT;

-- Where an admin has already approved a deployment, no other may get in by launching first.
UPDATE "lmses" SET "awaits_first_deployment" = false
WHERE "id" IN (SELECT "lms_id" FROM "deployments" WHERE "approved");
