id: hamza-fansuri
name:
  ar: حمزة الفنصوري
  en: Hamzah Fansuri
  translit: Ḥamzah al-Fanṣūrī
prominence: 3
regions:
  - southeast-asia
aliases:
  ism:
    - حمزة
  nisba:
    - الفنصوري
  regional:
    - Hamzah Fansuri
note: Malay Sufi poet of the tenth century; the year of his death is disputed.
review:
  status: model-labelled
