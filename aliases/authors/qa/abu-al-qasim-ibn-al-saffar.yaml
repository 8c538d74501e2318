id: abu-al-qasim-ibn-al-saffar
name:
  ar: أبو القاسم ابن الصفار
  en: Abu al-Qasim Ibn al-Saffar
  translit: Abū al-Qāsim Ibn al-Ṣaffār
died: 426
prominence: 2
fields:
  - astronomer
  - mathematician
regions:
  - andalus
aliases:
  known-as:
    - ابن الصفار
  full:
    - أحمد بن عبد الله بن عمر
  nisba:
    - الغافقي
ids:
  tdv: ibnus-saffar-ebul-kasim
sources:
  - work: kahhala
    at: 1/296
    for:
      - name
      - died
  - work: tdv
    at: ibnus-saffar-ebul-kasim
    for:
      - name
      - died
review:
  status: model-labelled
