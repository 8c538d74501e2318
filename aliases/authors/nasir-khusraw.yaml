id: nasir-khusraw
name:
  ar: ناصر خسرو
  en: Nasir Khusraw
died: 481
prominence: 3
aliases:
  full:
    - ناصر بن خسرو
  kunya:
    - أبو معين
  nisba:
    - القبادياني
    - المروزي
ids:
  shamela: 771
review:
  status: model-labelled
