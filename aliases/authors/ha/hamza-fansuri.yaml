id: hamza-fansuri
name:
  ar: حمزة الفنصوري
  en: Hamzah Fansuri
  translit: Ḥamzah al-Fanṣūrī
prominence: 3
fields:
  - sufi
  - poet
regions:
  - southeast-asia
aliases:
  ism:
    - حمزة
  nisba:
    - الفنصوري
  regional:
    - Hamzah Fansuri
ids:
  tdv: hamza-fansuri
note: Malay Sufi poet of the tenth century; the year of his death is disputed.
sources:
  - work: tdv
    at: hamza-fansuri
    for:
      - name
review:
  status: model-labelled
