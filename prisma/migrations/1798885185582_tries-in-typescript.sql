DROP FUNCTION telling_tries;
