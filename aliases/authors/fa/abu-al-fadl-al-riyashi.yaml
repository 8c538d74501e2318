id: abu-al-fadl-al-riyashi
name:
  ar: أبو الفضل الرياشي
  en: Abu al-Fadl al-Riyashi
  translit: Abū al-Faḍl al-Riyāshī
born: 177
died: 257
prominence: 2
fields:
  - philologist
regions:
  - iraq
aliases:
  full:
    - العباس بن الفرج بن علي
  nisba:
    - البصري
ids:
  tdv: riyasi
sources:
  - work: kahhala
    at: 5/62
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/436
    for:
      - name
      - died
  - work: tdv
    at: riyasi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
