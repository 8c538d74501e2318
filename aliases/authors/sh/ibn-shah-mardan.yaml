id: ibn-shah-mardan
name:
  ar: ابن شاه مردان
  en: Ibn Shah Mardan
  translit: Ibn Shāh Mardān
prominence: 1
fields:
  - philologist
aliases:
  full:
    - عبيد الله بن محمد بن علي
sources:
  - work: kahhala
    at: 6/245
    for:
      - name
    says:
      died: 600
  - work: hadiyya
    at: 1/650
    for:
      - name
    says:
      died: about 600
  - work: openiti
    at: 0600IbnShahMardan
    for:
      - name
review:
  status: model-labelled
