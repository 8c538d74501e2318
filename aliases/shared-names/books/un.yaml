- names:
    - الأنموذج في النحو
    - al-Unmudhaj fi al-Nahw
  type: book
  default: al-unmudhaj-fi-al-nahw
  others:
    - al-unmudhaj-fi-al-nahw-li-abi-al-fadl-al-maydani
  reason: This book is much better known than the other of that title.
