id: salim-anhuri
name:
  ar: سليم عنحوري
  en: Salim Anhuri
  translit: Salīm ʻAnḥūrī
born: 1272
died: 1352
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - سليم بن روفائيل بن جرجس
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 4/247
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/409
    for:
      - name
      - born
review:
  status: model-labelled
