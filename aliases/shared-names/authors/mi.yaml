- names:
    - أحمد بن محمد بن يعقوب
  type: author
  ask:
    - miskawayh
    - ahmad-ibn-yaqub-al-wallali
