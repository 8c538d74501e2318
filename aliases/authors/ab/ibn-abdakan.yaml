id: ibn-abdakan
name:
  ar: ابن عبدكان
  en: Ibn Abdakan
died: 270
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد الله بن محمد بن مودود
sources:
  - work: kahhala
    at: 10/246
    for:
      - name
      - died
review:
  status: model-labelled
