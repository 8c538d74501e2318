id: warda-al-yaziji
name:
  ar: وردة اليازجي
  en: Warda al-Yaziji
born: 1253
died: 1342
prominence: 2
regions:
  - syria
  - egypt
aliases:
  full:
    - وردة بنت ناصيف
sources:
  - work: kahhala
    at: 13/164
    for:
      - name
      - aliases
      - born
      - died
review:
  status: model-labelled
