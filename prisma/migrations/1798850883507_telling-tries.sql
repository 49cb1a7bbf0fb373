-- Thins one pupil's tries at one fact to those that can decide its state under any time limit: the
-- first, the latest few, each fastest so far, and each that first proved fluency at some limit.
-- A try is [minute, recall ms, 1 if right, ms between keys], and the oldest comes first.
CREATE FUNCTION telling_tries(tries int[], latest int, minutes_apart int) RETURNS int[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
  total CONSTANT int := array_length(tries, 1);
  never CONSTANT int := 2147483647;
  kept int[] := '{}';
  fastest int := never;
  fastest_on_earlier_day int := never;
  fluent_within int := never;
  earlier int := 1;
  tells boolean;
BEGIN
  IF total <= latest THEN
    RETURN tries;
  END IF;
  FOR this IN 1..total LOOP
    WHILE tries[earlier][1] <= tries[this][1] - minutes_apart LOOP
      IF tries[earlier][3] = 1 THEN
        fastest_on_earlier_day := least(fastest_on_earlier_day, tries[earlier][2]);
      END IF;
      earlier := earlier + 1;
    END LOOP;
    tells := tries[this][3] = 1 AND (
      tries[this][2] < fastest OR greatest(tries[this][2], fastest_on_earlier_day) < fluent_within
    );
    IF tells THEN
      fastest := least(fastest, tries[this][2]);
      fluent_within := least(fluent_within, greatest(tries[this][2], fastest_on_earlier_day));
    END IF;
    IF tells OR this = 1 OR this > total - latest THEN
      kept := kept || tries[this:this];
    END IF;
  END LOOP;
  RETURN kept;
END
$$;
