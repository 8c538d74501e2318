id: yusuf-al-marashli
name:
  ar: يوسف المرعشلي
  en: Yusuf al-Mar'ashli
prominence: 2
regions:
  - syria
aliases:
  full:
    - يوسف بن عبد الرحمن
  nisba:
    - المرعشلي
ids:
  shamela: 2427
review:
  status: model-labelled
