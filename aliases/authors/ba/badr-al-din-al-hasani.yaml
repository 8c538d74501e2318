id: badr-al-din-al-hasani
name:
  ar: بدر الدين الحسني
  en: Badr al-Din al-Hasani
born: 1267
died: 1354
prominence: 2
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - محمد بن يوسف
  laqab:
    - بدر الدين
  nisba:
    - المغربي
    - المراكشي
    - السبتي
    - البيباني
sources:
  - work: kahhala
    at: 12/139
    for:
      - name
      - born
      - died
review:
  status: model-labelled
