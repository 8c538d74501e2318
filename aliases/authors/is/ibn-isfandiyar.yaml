id: ibn-isfandiyar
name:
  ar: ابن إسفنديار
  en: Ibn Isfandiyar
died: after 613
prominence: 2
fields:
  - historian
regions:
  - iran
aliases:
  full:
    - محمد بن الحسن بن إسفنديار
  laqab:
    - بهاء الدين
ids:
  tdv: ibn-isfendiyar
sources:
  - work: tdv
    at: ibn-isfendiyar
    for:
      - name
review:
  status: model-labelled
