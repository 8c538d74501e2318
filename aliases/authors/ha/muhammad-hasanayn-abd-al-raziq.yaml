id: muhammad-hasanayn-abd-al-raziq
name:
  ar: محمد حسنين عبد الرازق
  en: Muhammad Hasanayn Abd al-Raziq
died: 1363
prominence: 1
regions:
  - egypt
sources:
  - work: kahhala
    at: 9/230
    for:
      - name
      - died
review:
  status: model-labelled
