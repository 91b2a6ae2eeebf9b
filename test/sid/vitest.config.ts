// `scripts/test --sid`. Debian's unstable release changes daily, so its session stays out of the suite that gates other work.
import config from '../../vitest.config.ts'

export default { ...config, test: { ...config.test, include: ['test/sid/session.ts'] } }
