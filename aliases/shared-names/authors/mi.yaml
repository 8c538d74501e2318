- names:
    - أحمد بن محمد بن يعقوب
  type: author
  ask:
    - miskawayh
    - ahmad-ibn-yaqub-al-wallali

- names:
    - يوسف بن محمد بن أحمد
  type: author
  ask:
    - al-mihrawani
    - yusuf-al-tahwai
