id: jamil-al-shatti
name:
  ar: جميل الشطي
  en: Jamil al-Shatti
born: 1300
died: 1379
prominence: 1
school: hanbali
regions:
  - syria
aliases:
  full:
    - محمد جميل الشطي
ids:
  shamela: 1976
  viaf: "96963151"
  tdv: satti-muhammed-cemil
sources:
  - work: kahhala
    at: 9/161
    for:
      - name
      - born
      - died
  - work: tdv
    at: satti-muhammed-cemil
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
