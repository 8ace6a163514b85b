-- For wrk: posts the calls of a file in rotation. Each of its lines is a path, a space and a body.
local calls, sent = {}, 0

function init(arguments)
  wrk.headers["Content-Type"] = "application/json"
  for line in io.lines(arguments[1]) do
    local path, body = line:match("^(%S+) (.*)$")
    calls[#calls + 1] = wrk.format("POST", path, wrk.headers, body)
  end
end

function request()
  sent = sent % #calls + 1
  return calls[sent]
end

-- The last line of the output: answers, microseconds and failures.
function done(summary)
  local errors = summary.errors
  print(summary.requests, summary.duration, errors.connect + errors.read + errors.write + errors.status)
end
