id: baba-tahir
name:
  ar: بابا طاهر
  en: Baba Tahir
  translit: Bābā Ṭāhir
died: about 447
prominence: 3
fields:
  - poet
  - sufi
regions:
  - iran
aliases:
  laqab:
    - العريان
  nisba:
    - الهمذاني
ids:
  tdv: baba-tahir-i-uryan
sources:
  - work: tdv
    at: baba-tahir-i-uryan
    for:
      - name
review:
  status: model-labelled
