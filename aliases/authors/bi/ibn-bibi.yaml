id: ibn-bibi
name:
  ar: ابن بيبي
  en: Ibn Bibi
died: after 684
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  full:
    - الحسين بن محمد بن علي
  laqab:
    - ناصر الدين
  nisba:
    - الجعفري
    - الرغدي
ids:
  tdv: ibn-bibi
sources:
  - work: tdv
    at: ibn-bibi
    for:
      - name
review:
  status: model-labelled
