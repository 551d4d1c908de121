"""The consistency rules that code can make.

Those that compare usages gather them as `uses.Use` values first and report them in a second step,
so that the usual form can be settled over one document or over many.
"""
