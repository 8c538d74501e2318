id: jirmanus-farhat
name:
  ar: جرمانوس فرحات
  en: Jirmanus Farhat
born: 1081
died: 1145
prominence: 2
tradition: christian
regions:
  - syria
aliases:
  exonym:
    - Germanos Farhat
ids:
  viaf: "56743749"
  tdv: ferhat-cermanus
sources:
  - work: kahhala
    at: 3/128
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/250
    for:
      - died
  - work: tdv
    at: ferhat-cermanus
    for:
      - name
      - died
review:
  status: model-labelled
