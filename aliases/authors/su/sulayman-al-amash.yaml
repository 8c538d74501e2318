id: sulayman-al-amash
name:
  ar: سليمان الأعمش
  en: Sulayman al-A'mash
  translit: Sulaymān al-Aʻmash
died: 148
prominence: 3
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
