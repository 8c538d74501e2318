id: ibn-mutahir
name:
  ar: ابن مطاهر
  en: Ibn Mutahir
  translit: Ibn Muṭāhir
died: 489
prominence: 1
fields:
  - historian
regions:
  - andalus
aliases:
  full:
    - أحمد بن عبد الرحمن بن مطاهر
  kunya:
    - أبو جعفر
  nisba:
    - الأنصاري
sources:
  - work: kahhala
    at: 1/269
    for:
      - name
      - died
  - work: hadiyya
    at: 1/80
    for:
      - name
      - died
review:
  status: model-labelled
