id: muhammad-farid-abu-hadid
name:
  ar: محمد فريد أبو حديد
  en: Muhammad Farid Abu Hadid
  translit: Muḥammad Farīd Abū Ḥadīd
died: 1387
prominence: 1
fields:
  - litterateur
regions:
  - egypt
ids:
  openiti: 1387MuhammadFaridAbuHadid
sources:
  - work: openiti
    at: 1387MuhammadFaridAbuHadid
    for:
      - name
      - died
review:
  status: model-labelled
