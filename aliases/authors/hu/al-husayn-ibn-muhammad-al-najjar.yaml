id: al-husayn-ibn-muhammad-al-najjar
name:
  ar: الحسين بن محمد النجار
  en: al-Husayn ibn Muhammad al-Najjar
died: about 220
prominence: 2
fields:
  - theologian
regions:
  - iraq
aliases:
  known-as:
    - الحسين النجار
  full:
    - الحسين بن محمد بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 4/53
    for:
      - name
      - died
  - work: hadiyya
    at: 1/303
    for:
      - name
      - died
review:
  status: model-labelled
