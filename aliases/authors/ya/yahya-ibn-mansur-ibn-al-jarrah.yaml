id: yahya-ibn-mansur-ibn-al-jarrah
name:
  ar: يحيى بن منصور ابن الجراح
  en: Yahya ibn Mansur Ibn al-Jarrah
born: 541
died: 616
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  kunya:
    - أبو الحسين
  laqab:
    - تاج الدين
sources:
  - work: kahhala
    at: 13/232
    for:
      - name
      - born
      - died
review:
  status: model-labelled
