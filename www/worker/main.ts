/** The whole of a worker that is made from a blob. The build inlines it as `WORKER_SOURCE`. */

import { serve } from "./serve.js";

serve();
