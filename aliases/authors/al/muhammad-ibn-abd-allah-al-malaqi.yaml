id: muhammad-ibn-abd-allah-al-malaqi
name:
  ar: محمد بن عبد الله المالقي
  en: Muhammad ibn Abd Allah al-Malaqi
died: 519
prominence: 1
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - محمد بن عبد الله بن حسن
  kunya:
    - أبو عبد الله
  nisba:
    - المالقي
sources:
  - work: kahhala
    at: 10/208
    for:
      - name
      - died
review:
  status: model-labelled
