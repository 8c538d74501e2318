id: khalil-al-fayyumi
name:
  ar: خليل الفيومي
  en: Khalil al-Fayyumi
  translit: Khalīl al-Fayyūmī
born: 1107
died: 1161
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - خليل بن إبراهيم
sources:
  - work: kahhala
    at: 4/110
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/355
    for:
      - name
      - born
      - died
review:
  status: model-labelled
