id: baba-tahir
name:
  ar: بابا طاهر
  en: Baba Tahir
  translit: Bābā Ṭāhir
died: about 447
prominence: 3
regions:
  - iran
aliases:
  laqab:
    - العريان
  nisba:
    - الهمذاني
ids:
  tdv: baba-tahir-i-uryan
review:
  status: model-labelled
