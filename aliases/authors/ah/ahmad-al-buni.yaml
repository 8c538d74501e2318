id: ahmad-al-buni
name:
  ar: أحمد البوني
  en: Ahmad al-Buni
  translit: Aḥmad al-Būnī
died: about 622
prominence: 3
regions:
  - maghrib
  - egypt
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
ids:
  viaf: "27877669"
  tdv: buni-ahmed-b-ali
review:
  status: model-labelled
