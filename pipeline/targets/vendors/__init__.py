"""Print-on-demand shops and virtual tables. Each is a file of sizes in specs/."""

from functools import cache, partial

from pipeline.targets import VENDOR_SPECS
from pipeline.targets.target import Target
from pipeline.targets.vendors import shop, tabletop
from pipeline.targets.vendors.spec import read_vendor


@cache
def vendor_target(name: str) -> Target:
    vendor = read_vendor(VENDOR_SPECS / f"{name}.yaml")
    jobs = partial(tabletop.jobs if vendor.format == "tabletop" else shop.jobs, vendor)
    return Target(jobs, options=("profile",) if vendor.format == "pdf" else ())
