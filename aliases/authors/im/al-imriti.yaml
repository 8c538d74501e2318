id: al-imriti
name:
  ar: العمريطي
  en: al-Imriti
  translit: al-ʻImrīṭī
died: after 989
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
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
  - work: kahhala
    at: 13/234
    for:
      - name
      - school
    says:
      died: 890
  - work: hadiyya
    at: 2/529
    for:
      - name
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
