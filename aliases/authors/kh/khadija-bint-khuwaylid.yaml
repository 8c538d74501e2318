id: khadija-bint-khuwaylid
name:
  ar: خديجة بنت خويلد
  en: Khadija bint Khuwaylid
  translit: Khadījah bint Khuwaylid
died: 3 BH
prominence: 5
regions:
  - hijaz
aliases:
  known-as:
    - خديجة الكبرى
ids:
  tdv: hatice
sources:
  - work: tdv
    at: hatice
    for:
      - name
review:
  status: model-labelled
