id: al-baji-al-masudi
name:
  ar: الباجي المسعودي
  en: al-Baji al-Mas'udi
  translit: al-Bājī al-Masʻūdī
died: 1297
prominence: 2
fields:
  - historian
regions:
  - ifriqiya
aliases:
  full:
    - محمد الباجي بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - التونسي
sources:
  - work: kahhala
    at: 9/84
    for:
      - name
      - died
  - work: hadiyya
    at: 2/381
    for:
      - name
      - died
review:
  status: model-labelled
