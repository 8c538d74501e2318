id: hashim-ibn-ahmad-al-halabi
name:
  ar: هاشم بن أحمد الحلبي
  en: Hashim ibn Ahmad al-Halabi
born: 496
died: 577
prominence: 1
fields:
  - preacher
regions:
  - syria
aliases:
  full:
    - هاشم بن أحمد بن عبد الواحد بن هاشم بن محمد
  kunya:
    - أبو طاهر
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 13/131
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/503
    for:
      - name
      - died
review:
  status: model-labelled
