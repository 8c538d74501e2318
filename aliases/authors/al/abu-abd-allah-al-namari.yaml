id: abu-abd-allah-al-namari
name:
  ar: أبو عبد الله النمري
  en: Abu Abd Allah al-Namari
  translit: Abū ʻAbd Allāh al-Namarī
died: 385
prominence: 1
fields:
  - philologist
regions:
  - iraq
aliases:
  full:
    - الحسين بن علي
  nisba:
    - البصري
sources:
  - work: kahhala
    at: 4/33
    for:
      - name
      - died
  - work: hadiyya
    at: 1/306
    for:
      - name
      - died
review:
  status: model-labelled
