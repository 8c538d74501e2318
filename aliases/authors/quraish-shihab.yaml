id: quraish-shihab
name:
  ar: محمد قريش شهاب
  en: Muhammad Quraysh Shihab
prominence: 3
aliases:
  known-as:
    - قريش شهاب
  full:
    - محمد قريش بن عبد الرحمن شهاب
review:
  status: model-labelled
