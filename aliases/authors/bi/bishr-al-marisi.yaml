id: bishr-al-marisi
name:
  ar: بشر المريسي
  en: Bishr al-Marisi
  translit: Bishr al-Marīsī
died: 218
prominence: 3
school: hanafi
fields:
  - theologian
  - jurist
regions:
  - iraq
aliases:
  full:
    - بشر بن غياث بن أبي كريمة
  kunya:
    - أبو عبد الرحمن
ids:
  tdv: bisr-b-giyas
sources:
  - work: kahhala
    at: 3/46
    for:
      - name
      - died
  - work: hadiyya
    at: 1/232
    for:
      - name
      - died
  - work: tdv
    at: bisr-b-giyas
    for:
      - name
      - died
review:
  status: model-labelled
