id: abu-al-qasim-al-isirdi
name:
  ar: أبو القاسم الإسعردي
  en: Abu al-Qasim al-Is'irdi
born: 622
died: 692
prominence: 1
aliases:
  full:
    - عبيد بن محمد بن عباس
  kunya:
    - أبو القاسم
  laqab:
    - تقي الدين
  nisba:
    - الإسعردي
ids:
  shamela: 442
  openiti: 0692TaqiDinIscirdi
sources:
  - work: kahhala
    at: 6/235
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/645
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
