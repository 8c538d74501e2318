id: sulayman-al-amash
name:
  ar: سليمان الأعمش
  en: Sulayman al-A'mash
  translit: Sulaymān al-Aʻmash
died: 148
prominence: 3
fields:
  - traditionist
  - reciter
regions:
  - iraq
aliases:
  known-as:
    - الأعمش
  full:
    - سليمان بن مهران
  kunya:
    - أبو محمد
ids:
  tdv: ames
sources:
  - work: taqrib
    at: "2615"
    for:
      - name
  - work: tdv
    at: ames
    for:
      - died
review:
  status: model-labelled
