id: bayan-al-haqq-al-naysaburi
name:
  ar: بيان الحق النيسابوري
  en: Bayan al-Haqq al-Naysaburi
died: after 553
prominence: 1
aliases:
  full:
    - محمود بن أبي الحسن
  kunya:
    - أبو القاسم
  laqab:
    - بيان الحق
  nisba:
    - النيسابوري
ids:
  shamela: 1323
  openiti: 0553BayanHaqqNaysaburi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
