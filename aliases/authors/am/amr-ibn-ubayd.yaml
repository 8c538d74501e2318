id: amr-ibn-ubayd
name:
  ar: عمرو بن عبيد
  en: Amr ibn Ubayd
  translit: ʻAmr ibn ʻUbayd
born: 80
died: 144
prominence: 3
tradition: mutazili
regions:
  - iraq
aliases:
  kunya:
    - أبو عثمان
ids:
  tdv: amr-b-ubeyd
sources:
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
