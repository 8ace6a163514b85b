CREATE TABLE orders (id VARCHAR(40) PRIMARY KEY);

-- Written by the application in which a person approves. No tool that a model calls may write here.
CREATE TABLE approvals (
  caller VARCHAR(200) NOT NULL,
  action VARCHAR(100) NOT NULL,
  arguments VARCHAR(10000) NOT NULL,
  expires_at TIMESTAMP WITH TIME ZONE NOT NULL
);
CREATE INDEX ON approvals (caller, action);
