id: jamil-al-shatti
name:
  ar: جميل الشطي
  en: Jamil al-Shatti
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
