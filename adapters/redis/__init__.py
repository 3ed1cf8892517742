"""Redis: the server, stored records, durable queues and the job stream."""
