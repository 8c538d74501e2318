id: salih-ibn-al-husayn-al-jafari
name:
  ar: صالح بن الحسين الجعفري
  en: Salih ibn al-Husayn al-Ja'fari
died: 668
prominence: 1
regions:
  - egypt
aliases:
  full:
    - صالح بن الحسين
  kunya:
    - أبو البقاء
  nisba:
    - الجعفري
    - الهاشمي
ids:
  shamela: 1475
  openiti: 0668IbnHusaynJacfariHashimi
sources:
  - work: kahhala
    at: 5/6
    for:
      - name
      - died
  - work: hadiyya
    at: 1/422
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
