id: hammad-ibn-salama
name:
  ar: حماد بن سلمة
  en: Hammad ibn Salama
  translit: Ḥammād ibn Salamah
died: 167
prominence: 3
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - حماد بن سلمة بن دينار
  nisba:
    - البصري
ids:
  tdv: hammad-b-seleme
sources:
  - work: kahhala
    at: 4/72
    for:
      - name
      - aliases
      - died
  - work: hadiyya
    at: 1/334
    for:
      - name
      - died
  - work: taqrib
    at: "1499"
    for:
      - name
      - died
  - work: tdv
    at: hammad-b-seleme
    for:
      - name
      - died
review:
  status: model-labelled
