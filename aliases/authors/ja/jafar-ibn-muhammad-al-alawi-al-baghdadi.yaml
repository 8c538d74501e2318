id: jafar-ibn-muhammad-al-alawi-al-baghdadi
name:
  ar: جعفر بن محمد العلوي البغدادي
  en: Ja'far ibn Muhammad al-Alawi al-Baghdadi
born: 224
died: 308
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - جعفر بن محمد بن جعفر بن الحسن بن جعفر
  kunya:
    - أبو عبد الله
  nisba:
    - العلوي
    - البغدادي
sources:
  - work: kahhala
    at: 3/145
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/252
    for:
      - name
      - died
review:
  status: model-labelled
