id: nakhla-qalfat
name:
  ar: نخلة قلفاط
  en: Nakhla Qalfat
  translit: Nakhlah Qalfāṭ
born: 1267
died: 1323
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - نخلة بن جرجس بن ميخائيل
sources:
  - work: kahhala
    at: 13/83
    for:
      - name
      - born
      - died
review:
  status: model-labelled
