id: abd-allah-al-yazdi
name:
  ar: عبد الله اليزدي
  en: Abd Allah al-Yazdi
died: 981
prominence: 2
regions:
  - iran
aliases:
  nisba:
    - البهابادي
ids:
  viaf: "24447170"
sources:
  - work: hadiyya
    at: 1/473
    for:
      - name
      - died
review:
  status: model-labelled
