id: quraish-shihab
name:
  ar: محمد قريش شهاب
  en: Muhammad Quraysh Shihab
  translit: Muḥammad Quraysh Shihāb
born: 1363
prominence: 3
tradition: sunni
fields:
  - exegete
regions:
  - southeast-asia
aliases:
  known-as:
    - قريش شهاب
  full:
    - محمد قريش بن عبد الرحمن شهاب
review:
  status: model-labelled
