id: taqi-usmani
name:
  ar: محمد تقي العثماني
  en: Taqi Usmani
died: living
prominence: 4
aliases:
  known-as:
    - تقي العثماني
  full:
    - محمد تقي بن محمد شفيع
  nisba:
    - العثماني
    - الحنفي
  regional:
    - Taqi Usmani
ids:
  shamela: 1419
review:
  status: model-labelled
