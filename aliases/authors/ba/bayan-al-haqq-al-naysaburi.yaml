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
  tdv: nisaburi-mahmud-b-ebul-hasan
sources:
  - work: kahhala
    at: 12/157
    for:
      - name
    says:
      died: about 550
  - work: tdv
    at: nisaburi-mahmud-b-ebul-hasan
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
