id: abu-al-fath-al-khatib-al-dimashqi
name:
  ar: أبو الفتح الخطيب الدمشقي
  en: Abu al-Fath al-Khatib al-Dimashqi
born: 1250
died: 1315
prominence: 1
fields:
  - preacher
regions:
  - syria
aliases:
  full:
    - محمد بن عبد القادر بن صالح بن عبد الرحيم
  kunya:
    - أبو الفتح
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 10/183
    for:
      - name
      - born
      - died
review:
  status: model-labelled
