id: al-maturidi
name:
  ar: الماتريدي
  en: al-Maturidi
died: 333
prominence: 5
aliases:
  full:
    - محمد بن محمد بن محمود
  kunya:
    - أبو منصور
  nisba:
    - الماتريدي
    - السمرقندي
    - الحنفي
  epithet:
    - إمام الهدى
ids:
  shamela: 1703
  openiti: 0333AbuMansurMaturidi
  wikidata: Q12827721
review:
  status: model-labelled
