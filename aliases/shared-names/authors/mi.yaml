- names:
    - أحمد بن محمد بن يعقوب
  type: author
  default: miskawayh
  others:
    - ahmad-ibn-yaqub-al-wallali
  reason: This author is much better known than the other of that name.
