id: abu-musa-al-hamid
name:
  ar: أبو موسى الحامض
  en: Abu Musa al-Hamid
  translit: Abū Mūsá al-Ḥāmiḍ
died: 305
prominence: 2
fields:
  - grammarian
  - philologist
regions:
  - iraq
aliases:
  full:
    - سليمان بن محمد بن أحمد
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 4/273
    for:
      - name
      - died
  - work: hadiyya
    at: 1/396
    for:
      - name
      - died
review:
  status: model-labelled
