id: ibn-al-saghir-al-maliki
name:
  ar: ابن الصغير المالكي
  en: Ibn al-Saghir al-Maliki
died: after 290
prominence: 2
fields:
  - historian
regions:
  - maghrib
aliases:
  known-as:
    - ابن الصغير
ids:
  tdv: ibnus-sagir
sources:
  - work: tdv
    at: ibnus-sagir
    for:
      - name
review:
  status: model-labelled
