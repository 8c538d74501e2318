id: husayn-bayhum
name:
  ar: حسين بيهم
  en: Husayn Bayhum
  translit: Ḥusayn Bayhum
born: 1249
died: 1298
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - حسين بن عمر بن حسين
  nisba:
    - العيتاني
sources:
  - work: kahhala
    at: 4/39
    for:
      - name
      - born
      - died
review:
  status: model-labelled
