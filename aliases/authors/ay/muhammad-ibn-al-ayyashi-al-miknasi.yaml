id: muhammad-ibn-al-ayyashi-al-miknasi
name:
  ar: محمد بن العياشي المكناسي
  en: Muhammad ibn al-Ayyashi al-Miknasi
died: 1139
prominence: 1
fields:
  - historian
regions:
  - morocco
aliases:
  full:
    - محمد بن العياشي
  kunya:
    - أبو عبد الله
  nisba:
    - المكناسي
sources:
  - work: kahhala
    at: 11/101
    for:
      - name
      - died
review:
  status: model-labelled
