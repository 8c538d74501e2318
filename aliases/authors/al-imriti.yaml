id: al-imriti
name:
  ar: العمريطي
  en: al-Imriti
died: after 989
prominence: 3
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
review:
  status: model-labelled
