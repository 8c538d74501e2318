id: ibrahim-wahdi
name:
  ar: إبراهيم وحدي
  en: Ibrahim Wahdi
  translit: Ibrāhīm Waḥdī
died: 1126
prominence: 2
fields:
  - philologist
regions:
  - anatolia
aliases:
  full:
    - إبراهيم بن مصطفى بن محمد
  nisba:
    - الرومي
  regional:
    - Vahdî Efendi
ids:
  tdv: vahdi-efendi
sources:
  - work: kahhala
    at: 1/114
    for:
      - name
      - died
  - work: hadiyya
    at: 1/37
    for:
      - name
      - died
  - work: tdv
    at: vahdi-efendi
    for:
      - name
      - died
review:
  status: model-labelled
