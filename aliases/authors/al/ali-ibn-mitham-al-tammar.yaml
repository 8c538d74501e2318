id: ali-ibn-mitham-al-tammar
name:
  ar: علي بن ميثم التمار
  en: Ali ibn Mitham al-Tammar
  translit: ʻAlī ibn Mītham al-Tammār
prominence: 2
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - علي بن إسماعيل بن شعيب بن ميثم
  kunya:
    - أبو الحسن
ids:
  tdv: ibn-misem
sources:
  - work: kahhala
    at: 7/37
    for:
      - name
    says:
      died: alive before 179
  - work: tdv
    at: ibn-misem
    for:
      - name
review:
  status: model-labelled
