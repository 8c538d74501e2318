id: rizq-allah-hassun
name:
  ar: رزق الله حسون
  en: Rizq Allah Hassun
  translit: Rizq Allāh Ḥassūn
born: 1240
died: 1297
prominence: 2
fields:
  - poet
  - litterateur
aliases:
  full:
    - رزق الله بن نعمة الله
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 4/155
    for:
      - name
      - born
      - died
review:
  status: model-labelled
