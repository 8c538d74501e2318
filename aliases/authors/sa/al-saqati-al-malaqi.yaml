id: al-saqati-al-malaqi
name:
  ar: السقطي المالقي
  en: al-Saqati al-Malaqi
died: 6th century
prominence: 1
regions:
  - andalus
aliases:
  full:
    - محمد بن أبي محمد
  kunya:
    - أبو عبد الله
  nisba:
    - السقطي
    - المالقي
ids:
  shamela: 2915
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
