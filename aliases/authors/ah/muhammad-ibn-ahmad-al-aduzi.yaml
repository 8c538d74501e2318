id: muhammad-ibn-ahmad-al-aduzi
name:
  ar: محمد بن أحمد الأدوزي
  en: Muhammad ibn Ahmad al-Aduzi
died: 1221
prominence: 1
regions:
  - morocco
aliases:
  full:
    - محمد بن أحمد بن محمد بن يعقوب
  kunya:
    - أبو عبد الله
  nisba:
    - السملالي
sources:
  - work: kahhala
    at: 9/11
    for:
      - name
      - died
review:
  status: model-labelled
