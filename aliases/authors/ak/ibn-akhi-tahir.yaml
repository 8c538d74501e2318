id: ibn-akhi-tahir
name:
  ar: ابن أخي طاهر
  en: Ibn Akhi Tahir
  translit: Ibn Akhī Ṭāhir
died: 358
prominence: 1
fields:
  - genealogist
regions:
  - iraq
aliases:
  full:
    - الحسن بن محمد بن يحيى
  kunya:
    - أبو محمد
  nisba:
    - العلوي
sources:
  - work: kahhala
    at: 3/292
    for:
      - name
      - died
  - work: hadiyya
    at: 1/270
    for:
      - name
      - died
review:
  status: model-labelled
