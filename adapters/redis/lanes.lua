-- Durable queues that keep order within a lane (one chat) and work on many lanes at once.
--
--   QUEUE:lane:LANE   list of items; the head stays there until it is finished
--   QUEUE:urgent      lanes with something that a person waits for, scored by when they may next be taken
--   QUEUE:calm        lanes with pushes only, scored likewise
--   QUEUE:pace:LANE   when that lane may next send;  QUEUE:pace  the same for all calm lanes together
--   QUEUE:window      the sends of the last second
--
-- Taking a lane moves its score ahead by a lease, so a lane whose taker died comes back by itself.

local request = cjson.decode(ARGV[1])
local clock = redis.call('TIME')
local now = clock[1] + clock[2] / 1e6
local AT_ONCE = 0 -- the score of a lane with an emergency

local function ready_set(queue, lane)
  for _, set in ipairs({ queue .. ':urgent', queue .. ':calm' }) do
    local due = redis.call('ZSCORE', set, lane)
    if due then return set, due end
  end
end

local function postpone(queue, lane, due)
  local set = ready_set(queue, lane)
  if set then redis.call('ZADD', set, due, lane) end
end

local function paced(key)
  return tonumber(redis.call('GET', key) or 0)
end

local function pace(key, interval, burst)
  local next_turn = math.max(paced(key), now - burst * interval) + interval
  redis.call('SET', key, next_turn, 'PX', math.ceil((next_turn - now + burst * interval) * 1000) + 1)
  return next_turn
end

-- An emergency goes ahead of everything in its lane but earlier emergencies.
local function enqueue(list, item)
  if item.urgency == 'emergency' then
    for _, other in ipairs(redis.call('LRANGE', list, 0, -1)) do
      local urgency = cjson.decode(other).urgency
      if urgency and urgency ~= 'emergency' then return redis.call('LINSERT', list, 'BEFORE', other, item.payload) end
    end
  end
  redis.call('RPUSH', list, item.payload)
end

local function put(item)
  if not redis.call('SET', item.mark, 1, 'NX', 'EX', request.mark_seconds) then return 0 end
  local queue, lane = item.queue, item.lane
  enqueue(queue .. ':lane:' .. lane, item)
  local set, due = ready_set(queue, lane)
  if not set then
    due = math.max(now + item.delay, paced(queue .. ':pace:' .. lane))
  end
  if item.urgency == 'emergency' and tonumber(due) <= now then due = AT_ONCE end
  if item.urgency ~= 'push' then
    redis.call('ZREM', queue .. ':calm', lane)
    redis.call('ZADD', queue .. ':urgent', due, lane)
  elseif not set then
    redis.call('ZADD', queue .. ':calm', due, lane)
  end
  return 1
end

local function finish(item)
  local queue, lane = item.queue, item.lane
  if redis.call('LREM', queue .. ':lane:' .. lane, 1, item.payload) == 0 then return end
  local due = now
  if item.interval > 0 then
    due = math.max(now, pace(queue .. ':pace:' .. lane, item.interval, item.burst))
  end
  if redis.call('EXISTS', queue .. ':lane:' .. lane) == 1 then
    postpone(queue, lane, due)
  else
    redis.call('ZREM', queue .. ':urgent', lane)
    redis.call('ZREM', queue .. ':calm', lane)
  end
end

local function take()
  local queue, rate, wait, taken = request.queue, request.rate, request.longest_wait, {}
  local window, allowed = queue .. ':window', math.huge
  if rate > 0 then
    redis.call('ZREMRANGEBYSCORE', window, '-inf', now - 1.03)
    allowed = math.max(1, math.floor(rate)) - redis.call('ZCARD', window)
  end
  for _, level in ipairs({ 'urgent', 'calm' }) do
    local set, spread = queue .. ':' .. level, rate > 0 and level == 'calm'
    while true do
      local first = redis.call('ZRANGE', set, 0, 0, 'WITHSCORES')
      if #first == 0 then break end
      local due = math.max(tonumber(first[2]), spread and paced(queue .. ':pace') or 0)
      local full = #taken >= allowed or (#taken >= request.count and due ~= AT_ONCE)
      if due > now or full then
        wait = math.min(wait, math.max(due - now, full and 0.01 or 0))
        break
      end
      redis.call('ZADD', set, now + request.lease, first[1])
      table.insert(taken, { first[1], redis.call('LINDEX', queue .. ':lane:' .. first[1], 0) })
      if rate > 0 then
        redis.call('ZADD', window, now, now .. ':' .. #taken .. ':' .. redis.sha1hex(first[1]))
        redis.call('EXPIRE', window, 2)
      end
      -- Pushes are spread evenly and a little under the limit, so that an answer finds room at once.
      if spread then pace(queue .. ':pace', 1.08 / rate, 2) end
    end
  end
  return { tostring(wait), taken }
end

if request.op == 'take' then return take() end

if request.op == 'hold' then
  for _, lane in ipairs(request.lanes) do postpone(request.queue, lane, now + request.seconds) end
  if request.throttled then
    redis.call('SET', request.queue .. ':pace', now + request.seconds, 'EX', math.ceil(request.seconds) + 1)
  end
  return 0
end

local added = {}
for at, item in ipairs(request.put) do added[at] = put(item) end
for _, item in ipairs(request.finish) do finish(item) end
return added
