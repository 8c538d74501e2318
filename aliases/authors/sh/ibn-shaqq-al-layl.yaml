id: ibn-shaqq-al-layl
name:
  ar: ابن شق الليل
  en: Ibn Shaqq al-Layl
died: 455
prominence: 1
fields:
  - traditionist
  - jurist
regions:
  - andalus
aliases:
  full:
    - محمد بن إبراهيم بن موسى
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 8/221
    for:
      - name
      - died
review:
  status: model-labelled
