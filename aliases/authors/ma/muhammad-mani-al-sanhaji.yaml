id: muhammad-mani-al-sanhaji
name:
  ar: محمد ماني الصنهاجي
  en: Muhammad Mani al-Sanhaji
died: 1333
prominence: 1
fields:
  - jurist
regions:
  - morocco
aliases:
  kunya:
    - أبو عبد الله
  nisba:
    - الصنهاجي
sources:
  - work: kahhala
    at: 11/169
    for:
      - name
      - died
review:
  status: model-labelled
