id: zaydan-al-sadi
name:
  ar: زيدان السعدي
  en: Zaydan al-Sa'di
died: 1037
prominence: 2
fields:
  - statesman
regions:
  - morocco
aliases:
  full:
    - زيدان بن أحمد
  nisba:
    - السعدي
sources:
  - work: kahhala
    at: 4/191
    for:
      - name
      - died
review:
  status: model-labelled
