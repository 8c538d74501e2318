id: abd-allah-al-baytushi
name:
  ar: عبد الله البيتوشي
  en: Abd Allah al-Baytushi
  translit: ʻAbd Allāh al-Baytūshī
died: 1211 or 1221
prominence: 2
school: shafii
fields:
  - grammarian
regions:
  - iraq
  - eastern-arabia
aliases:
  full:
    - عبد الله بن محمد
  kunya:
    - أبو محمد
  nisba:
    - الكردي
ids:
  tdv: beytusi
sources:
  - work: kahhala
    at: 6/138
    for:
      - name
    says:
      died: 1221
  - work: hadiyya
    at: 1/487
    for:
      - name
    says:
      died: 1211
  - work: tdv
    at: beytusi
    for:
      - name
    says:
      died: 1211
review:
  status: model-labelled
