id: abu-mashar-al-sindi
name:
  ar: أبو معشر السندي
  en: Abu Ma'shar al-Sindi
  translit: Abū Maʻshar al-Sindī
died: 170
prominence: 2
fields:
  - historian
  - traditionist
regions:
  - hijaz
  - iraq
aliases:
  full:
    - نجيح بن عبد الرحمن
  nisba:
    - المدني
ids:
  tdv: ebu-maser-es-sindi
sources:
  - work: kahhala
    at: 13/83
    for:
      - name
      - died
  - work: hadiyya
    at: 2/489
    for:
      - name
      - died
  - work: tdv
    at: ebu-maser-es-sindi
    for:
      - name
      - died
review:
  status: model-labelled
