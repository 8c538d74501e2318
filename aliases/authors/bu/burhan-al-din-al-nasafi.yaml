id: burhan-al-din-al-nasafi
name:
  ar: برهان الدين النسفي
  en: Burhan al-Din al-Nasafi
  translit: Burhān al-Dīn al-Nasafī
died: 687 or 686
prominence: 2
school: hanafi
fields:
  - theologian
  - logician
regions:
  - iraq
aliases:
  full:
    - محمد بن محمد بن محمد
  kunya:
    - أبو الفضل
ids:
  openiti: 0686MuhammadIbnMuhammadNasafi
  tdv: nesefi-burhaneddin
sources:
  - work: kahhala
    at: 11/297
    for:
      - name
    says:
      died: 687
  - work: hadiyya
    at: 2/135
    for:
      - name
    says:
      died: 686
  - work: openiti
    at: 0686MuhammadIbnMuhammadNasafi
    for:
      - name
    says:
      died: 686
  - work: tdv
    at: nesefi-burhaneddin
    for:
      - name
    says:
      died: 687
review:
  status: model-labelled
