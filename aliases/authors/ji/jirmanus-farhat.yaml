id: jirmanus-farhat
name:
  ar: جرمانوس فرحات
  en: Jirmanus Farhat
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
