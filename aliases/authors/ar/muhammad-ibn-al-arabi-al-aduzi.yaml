id: muhammad-ibn-al-arabi-al-aduzi
name:
  ar: محمد بن العربي الأدوزي
  en: Muhammad ibn al-Arabi al-Aduzi
died: 1323
prominence: 1
fields:
  - jurist
  - litterateur
regions:
  - morocco
aliases:
  full:
    - محمد بن العربي
  kunya:
    - أبو عبد الله
  nisba:
    - السوسي
sources:
  - work: kahhala
    at: 10/288
    for:
      - name
      - died
review:
  status: model-labelled
