-- Sends POST requests from a template, on one wrk thread for each replica, and leaves a summary in result.json.
-- Wrk.java sets the variables.
local ffi = require("ffi")
ffi.cdef("int getpid(); int kill(int pid, int signal); int gettimeofday(long *time, void *zone);")
local SIGINT = 2

local name, path, body = os.getenv("LOAD_NAME"), os.getenv("LOAD_PATH"), os.getenv("LOAD_BODY")
local limit, arrivals = tonumber(os.getenv("LOAD_REQUESTS")), tonumber(os.getenv("LOAD_ARRIVALS"))
local replicas, threads, heads, ids = {}, {}, {}, {}
for host, port in os.getenv("LOAD_REPLICAS"):gmatch("(%S+):(%d+)") do replicas[#replicas + 1] = wrk.lookup(host, port)[1] end

local number, placed -- The request's number among those of all threads, and the file of order ids.
local answered = 0
units, errors, statuses = 0, 0, {} -- Global, as are sent and index, so that the main thread can reach them.

-- What {{name}} and {{name:a:b:c}} stand for in a template.
local placeholders = {
  n = function() return name .. "-" .. number end,
  id = function() return ids[math.max(sent, 1)] end,
  secondsUntil = function(time) return math.max(1, time - os.time()) end,
  lines = function(prefix, products, most)
    local lines = {}
    for i = 1, math.random(most) do
      lines[i] = '{"sku":"' .. prefix .. "-" .. math.random(products) .. '","quantity":1}'
    end
    return table.concat(lines, ",")
  end,
}

local function expand(placeholder, a, b, c) return placeholders[placeholder](a, b, c) end
local function fill(template) return (template:gsub("{{(%a+):?(%w*):?(%w*):?(%w*)}}", expand)) end

local function millis()
  local time = ffi.new("long[2]")
  ffi.C.gettimeofday(time, nil)
  return tonumber(time[0]) * 1000 + tonumber(time[1]) / 1000
end

if arrivals > 0 then
  local slot
  -- A free connection takes the next slot of one even schedule, however slow the last answer was.
  function delay()
    slot = (slot or millis()) + 1000 * #replicas / arrivals
    return math.max(0, slot - millis())
  end
end

function setup(thread)
  thread:set("index", #threads)
  thread:set("sent", #threads == 0 and -1 or 0) -- wrk asks the first for a request that it only inspects.
  threads[#threads + 1] = thread
  thread.addr = replicas[#threads]
end

function init()
  math.randomseed(index + 1)
  for token in io.lines("secrets/tokens") do
    heads[#heads + 1] = " HTTP/1.1\r\nHost: " .. wrk.headers["Host"] .. "\r\nContent-Type: application/json\r\n"
      .. os.getenv("LOAD_HEADERS") .. "Authorization: Bearer " .. token .. "\r\nIdempotency-Key: " .. name .. "-"
  end
  if path:find("{{id}}") then
    for id in io.lines("placed") do ids[#ids + 1] = id end
  elseif limit > 0 then
    placed = assert(io.open("placed", "w"))
  end
end

function request()
  if limit > 0 and sent == limit then return "" end -- Leaves the connection idle.
  sent = sent + 1
  number = sent * #replicas + index
  local text = fill(body)
  return "POST " .. fill(path) .. heads[number % #heads + 1] .. number .. "\r\nContent-Length: " .. #text .. "\r\n\r\n" .. text
end

local expected = {[409] = '"INSUFFICIENT_STOCK"', [503] = '"BUSY"'}

function response(status, _, answer)
  statuses[status] = (statuses[status] or 0) + 1
  if status == 201 then
    for quantity in answer:gmatch('"quantity":(%d+)') do units = units + quantity end
    if placed then placed:write(answer:match('"id":"(.-)"'), "\n") end
  elseif status > 202 and not (expected[status] and answer:find(expected[status], 1, true)) then
    errors = errors + 1
    if errors == 1 then print("The first error: " .. status .. " " .. answer) end
  end
  answered = answered + 1
  if answered == limit then
    if placed then placed:close() end
    wrk.thread:stop()
    ffi.C.kill(ffi.C.getpid(), SIGINT) -- The main thread would sleep out the whole duration.
  end
end

function done(summary, latency)
  local sums, counts, fields, failed = {sent = 0, units = 0, errors = 0}, {}, {}, summary.errors
  for _, thread in ipairs(threads) do
    for key, sum in pairs(sums) do sums[key] = sum + thread:get(key) end
    for status, count in pairs(thread:get("statuses")) do counts[status] = (counts[status] or 0) + count end
  end
  for status, count in pairs(counts) do fields[#fields + 1] = ('"%d":%d'):format(status, count) end
  local result = assert(io.open("result.json", "w"))
  result:write(('{"micros":%d,"sent":%d,"units":%d,"statuses":{%s},"errors":%d,"socketErrors":%d,"p50":%d,"p99":%d,"cpuMicros":{"wrk":%d}}')
    :format(summary.duration, sums.sent, sums.units, table.concat(fields, ","), sums.errors,
      failed.connect + failed.read + failed.write + failed.timeout,
      latency:percentile(50), latency:percentile(99), os.clock() * 1e6))
  result:close()
end
