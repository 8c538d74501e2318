id: jafar-ibn-qudama
name:
  ar: جعفر بن قدامة
  en: Ja'far ibn Qudama
died: 319
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - جعفر بن قدامة بن زياد
  kunya:
    - أبو القاسم
sources:
  - work: kahhala
    at: 3/142
    for:
      - name
      - died
review:
  status: model-labelled
