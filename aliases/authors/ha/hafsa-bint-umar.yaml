id: hafsa-bint-umar
name:
  ar: حفصة بنت عمر
  en: Hafsa bint Umar
  translit: Ḥafṣah bint ʻUmar
died: 45
prominence: 4
regions:
  - hijaz
aliases:
  full:
    - حفصة بنت عمر بن الخطاب
ids:
  tdv: hafsa
sources:
  - work: taqrib
    at: "8563"
    for:
      - name
  - work: tdv
    at: hafsa
    for:
      - died
review:
  status: model-labelled
