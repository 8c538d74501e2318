id: hamza-fansuri
name:
  ar: حمزة الفنصوري
  en: Hamzah Fansuri
prominence: 3
aliases:
  full:
    - حمزة
  nisba:
    - الفنصوري
  regional:
    - Hamzah Fansuri
note: Malay Sufi poet of the tenth century; the year of his death is disputed.
review:
  status: model-labelled
