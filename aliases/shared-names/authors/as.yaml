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

- names:
    - ابن عاشور
  type: author
  default: ibn-ashur
  others:
    - muhammad-al-tahir-ibn-ashur-al-jadd
  reason: This author is much better known than the other of that name.
