id: ibn-kunasa
name:
  ar: ابن كناسة
  en: Ibn Kunasa
  translit: Ibn Kunāsah
born: 123
died: 207
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الله بن عبد الأعلى
  kunya:
    - أبو يحيى
  nisba:
    - الأسدي
    - الكوفي
ids:
  tdv: ibn-kunase
sources:
  - work: kahhala
    at: 6/162
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 10/222
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/439
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-kunase
    for:
      - name
      - born
      - died
review:
  status: model-labelled
