id: ibn-al-rayyuli
name:
  ar: ابن الريولي
  en: Ibn al-Rayyuli
born: 388
died: 451
prominence: 1
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - القاسم بن الفتح بن محمد بن يوسف
  kunya:
    - أبو محمد
  nisba:
    - الأندلسي
sources:
  - work: kahhala
    at: 8/110
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/827
    for:
      - name
      - died
review:
  status: model-labelled
