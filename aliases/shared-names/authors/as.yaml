- names:
    - ابن عساكر
  type: author
  default: ibn-asakir
  others:
    - al-qasim-ibn-asakir
  reason: This author is much better known than the other of that name.

- names:
    - ابن عاصم
  type: author
  default: ibn-asim-al-gharnati
  others:
    - abu-yahya-ibn-asim
  reason: This author is much better known than the other of that name.
