id: muhammad-hasan-nail-al-marsafi
name:
  ar: محمد حسن نائل المرصفي
  en: Muhammad Hasan Na'il al-Marsafi
died: 1353
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  nisba:
    - المرصفي
sources:
  - work: kahhala
    at: 9/224
    for:
      - name
      - died
review:
  status: model-labelled
