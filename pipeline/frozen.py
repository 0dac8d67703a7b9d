"""`@frozen` is `@dataclass(frozen=True)`, in a third of the time that it takes to define one.

Before Python 3.13, a dataclass compiles each of its methods by itself, and a build defines over a
hundred classes. These share the three methods that compare, hash and show an instance.
"""

import dataclasses
from collections.abc import Callable
from functools import partial
from operator import attrgetter
from reprlib import recursive_repr
from typing import Any, TypeVar, dataclass_transform, overload

_T = TypeVar("_T")


@overload
def frozen(cls: type[_T], /) -> type[_T]: ...
@overload
def frozen(
    *, eq: bool = True, kw_only: bool = False, slots: bool = False
) -> Callable[[type[_T]], type[_T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def frozen(cls: Any = None, /, *, eq: bool = True, **options: bool) -> Any:
    if cls is None:
        return partial(frozen, eq=eq, **options)
    cls.__doc__ = cls.__doc__ or cls.__name__  # or one is made from its signature, slowly
    cls = dataclasses.dataclass(frozen=True, eq=False, repr=False, **options)(cls)
    methods: dict[str, object] = {"__repr__": _shown}
    if eq:
        compared = [field.name for field in dataclasses.fields(cls) if field.compare]
        values = attrgetter(*compared) if compared else lambda _: ()
        methods["__hash__"] = lambda self: hash(values(self))
        methods["__eq__"] = lambda self, other: (
            values(self) == values(other) if other.__class__ is self.__class__ else NotImplemented
        )
    for name, method in methods.items():
        if vars(cls).get(name) is None:
            setattr(cls, name, method)
    return cls


@recursive_repr()
def _shown(self: Any) -> str:
    names = (field.name for field in dataclasses.fields(self) if field.repr)
    return f"{type(self).__qualname__}({', '.join(f'{n}={getattr(self, n)!r}' for n in names)})"
