id: abu-zayd-al-balkhi
name:
  ar: أبو زيد البلخي
  en: Abu Zayd al-Balkhi
  translit: Abū Zayd al-Balkhī
died: 322
prominence: 3
fields:
  - geographer
  - philosopher
regions:
  - khurasan
aliases:
  full:
    - أحمد بن سهل
ids:
  viaf: "15093539"
  tdv: belhi-ebu-zeyd
sources:
  - work: kahhala
    at: 1/240
    for:
      - name
      - died
  - work: hadiyya
    at: 1/59
    for:
      - name
      - died
  - work: tdv
    at: belhi-ebu-zeyd
    for:
      - name
      - died
review:
  status: model-labelled
