id: baba-tahir
name:
  ar: بابا طاهر
  en: Baba Tahir
  translit: Bābā Ṭāhir
prominence: 3
regions:
  - iran
aliases:
  laqab:
    - العريان
  nisba:
    - الهمذاني
review:
  status: model-labelled
