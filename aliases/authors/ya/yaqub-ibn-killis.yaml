id: yaqub-ibn-killis
name:
  ar: يعقوب بن كلس
  en: Ya'qub ibn Killis
  translit: Yaʻqūb ibn Killis
died: 380
prominence: 2
fields:
  - statesman
regions:
  - egypt
aliases:
  known-as:
    - ابن كلس
  full:
    - يعقوب بن يوسف بن إبراهيم
  kunya:
    - أبو الفرج
ids:
  tdv: ibn-killis
sources:
  - work: kahhala
    at: 13/254
    for:
      - name
      - died
  - work: tdv
    at: ibn-killis
    for:
      - name
      - died
review:
  status: model-labelled
