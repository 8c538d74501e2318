id: abu-bakr-al-udfuwi
name:
  ar: أبو بكر الأدفوي
  en: Abu Bakr al-Udfuwi
  translit: Abū Bakr al-Udfuwī
born: 304
died: 388
prominence: 2
fields:
  - exegete
  - reciter
regions:
  - egypt
aliases:
  full:
    - محمد بن علي بن أحمد
  nisba:
    - المصري
ids:
  tdv: udfuvi-muhammed-b-ali
sources:
  - work: kahhala
    at: 10/305
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/56
    for:
      - name
      - born
      - died
  - work: tdv
    at: udfuvi-muhammed-b-ali
    for:
      - name
      - born
      - died
review:
  status: model-labelled
