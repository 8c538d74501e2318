id: al-imriti
name:
  ar: العمريطي
  en: al-Imriti
  translit: al-ʻImrīṭī
died: after 989
prominence: 3
school: shafii
tradition: sunni
regions:
  - egypt
aliases:
  full:
    - يحيى بن موسى بن رمضان
  laqab:
    - شرف الدين
  nisba:
    - العمريطي
    - الشافعي
ids:
  shamela: 908
  openiti: 0989SharafDinCimriti
  wikidata: Q20402284
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
