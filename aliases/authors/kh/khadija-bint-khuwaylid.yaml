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
review:
  status: model-labelled
