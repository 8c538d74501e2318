id: abu-umama-al-bahili
name:
  ar: أبو أمامة الباهلي
  en: Abu Umama al-Bahili
  translit: Abū Umāmah al-Bāhilī
died: 86
prominence: 3
regions:
  - syria
aliases:
  full:
    - صدي بن عجلان
ids:
  tdv: ebu-umame
sources:
  - work: taqrib
    at: "2923"
    for:
      - name
      - died
  - work: tdv
    at: ebu-umame
    for:
      - died
review:
  status: model-labelled
