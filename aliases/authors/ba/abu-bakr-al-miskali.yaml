id: abu-bakr-al-miskali
name:
  ar: أبو بكر المسكالي
  en: Abu Bakr al-Miskali
died: after 1120
prominence: 1
school: maliki
fields:
  - sufi
regions:
  - morocco
aliases:
  full:
    - أبو بكر بن محمد بن إبراهيم بن محمد
  nisba:
    - المسكالي
    - السوسي
sources:
  - work: kahhala
    at: 3/70
    for:
      - name
      - school
    says:
      died: alive in 1120
  - work: hadiyya
    at: 1/241
    for:
      - name
      - school
review:
  status: model-labelled
