"""The messages and constants of referee.proto.

Generated Python code is tied to the protobuf version that made it, and a descriptor is not, so the
classes are built here from one. scripts/python-schema writes it, and the types in schema.pyi.
"""

from importlib import resources

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

_packed = resources.files("hannan").joinpath("referee.binpb").read_bytes()
[_file] = descriptor_pb2.FileDescriptorSet.FromString(_packed).file

# A pool of its own cannot clash with stubs that the user has generated from the same file.
_pool = descriptor_pool.DescriptorPool()
DESCRIPTOR = _pool.AddSerializedFile(_file.SerializeToString())

for _name, _message in DESCRIPTOR.message_types_by_name.items():
    globals()[_name] = _class = message_factory.GetMessageClass(_message)
    # Older versions of protobuf crash on a nested message whose class has not been asked for.
    for _nested in _message.nested_types:
        setattr(_class, _nested.name, message_factory.GetMessageClass(_nested))
for _enum in DESCRIPTOR.enum_types_by_name.values():
    globals().update({value.name: value.number for value in _enum.values})
