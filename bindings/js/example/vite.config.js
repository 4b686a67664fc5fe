// The package loads with a top-level await, which a worker has only as a module.
export default { worker: { format: "es" } };
