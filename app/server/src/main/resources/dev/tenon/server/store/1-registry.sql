-- A crash may come before this script is recorded as done, so it must bear being run again.

-- One row for each event in a version's life, with the state in which it left that version.
CREATE TABLE IF NOT EXISTS tenon_history (
  name           VARCHAR(256) ${binary} NOT NULL,
  version        INTEGER NOT NULL,
  entry          INTEGER NOT NULL,
  action         VARCHAR(16) NOT NULL,
  follows        INTEGER NOT NULL,
  revision       INTEGER NOT NULL,
  withdrawn      BOOLEAN NOT NULL,
  readable_until VARCHAR(16),
  recorded_at    TIMESTAMP WITH TIME ZONE NOT NULL,
  recorded_by    VARCHAR NOT NULL,
  -- The author's exact bytes, where the event brought a text.
  document       BYTEA,
  PRIMARY KEY (name, version, entry)
);

-- The schemas that a $ref may reach.
CREATE TABLE IF NOT EXISTS tenon_ids (
  uri      VARCHAR(1200) ${binary} PRIMARY KEY,
  name     VARCHAR(256) NOT NULL,
  version  INTEGER NOT NULL,
  document BYTEA NOT NULL
);

-- One row. Each write changes it, which makes writers take turns and tells readers to look again.
CREATE TABLE IF NOT EXISTS tenon_stamp (
  stamp VARCHAR(36) NOT NULL
);
INSERT INTO tenon_stamp SELECT 'new' WHERE NOT EXISTS (SELECT 1 FROM tenon_stamp);
