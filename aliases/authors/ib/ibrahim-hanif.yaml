id: ibrahim-hanif
name:
  ar: إبراهيم حنيف
  en: Ibrahim Hanif
  translit: Ibrāhīm Ḥanīf
died: 1189
prominence: 2
regions:
  - anatolia
aliases:
  full:
    - إبراهيم بن مصطفى
  regional:
    - Hanîf İbrâhim Efendi
ids:
  tdv: hanif-ibrahim-efendi
sources:
  - work: kahhala
    at: 1/27
    for:
      - name
  - work: kahhala
    at: 1/113
    for:
      - name
      - died
  - work: hadiyya
    at: 1/39
    for:
      - name
      - died
  - work: tdv
    at: hanif-ibrahim-efendi
    for:
      - name
      - died
review:
  status: model-labelled
