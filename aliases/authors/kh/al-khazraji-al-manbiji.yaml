id: al-khazraji-al-manbiji
name:
  ar: الخزرجي المنبجي
  en: al-Khazraji al-Manbiji
died: 686
prominence: 1
school: hanafi
aliases:
  full:
    - علي بن زكريا بن مسعود
  kunya:
    - أبو محمد
  laqab:
    - جمال الدين
  nisba:
    - المنبجي
    - الخزرجي
    - الأنصاري
ids:
  shamela: 1686
  openiti: 0686IbnZakariyaManbiji
sources:
  - work: kahhala
    at: 7/96
    for:
      - died
  - work: hadiyya
    at: 1/713
    for:
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
