id: ibn-dunaynir
name:
  ar: ابن دنينير
  en: Ibn Dunaynir
died: 7th century
prominence: 1
fields:
  - poet
aliases:
  full:
    - إبراهيم بن محمد بن إبراهيم بن علي بن هبة الله
  nisba:
    - اللخمي
sources:
  - work: kahhala
    at: 1/81
    for:
      - name
    says:
      died: about 650
review:
  status: model-labelled
