id: ahmad-al-buni
name:
  ar: أحمد البوني
  en: Ahmad al-Buni
died: about 622
prominence: 3
aliases:
  known-as:
    - البوني
  full:
    - أحمد بن علي بن يوسف
  kunya:
    - أبو العباس
  nisba:
    - البوني
    - القرشي
review:
  status: model-labelled
