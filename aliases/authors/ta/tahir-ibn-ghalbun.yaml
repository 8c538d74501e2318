id: tahir-ibn-ghalbun
name:
  ar: طاهر بن غلبون
  en: Tahir ibn Ghalbun
  translit: Ṭāhir ibn Ghalbūn
died: 399
prominence: 2
fields:
  - reciter
regions:
  - egypt
aliases:
  known-as:
    - ابن غلبون
  full:
    - طاهر بن عبد المنعم بن عبيد الله بن غلبون
  kunya:
    - أبو الحسن
  nisba:
    - الحلبي
ids:
  tdv: ibn-galbun-ebul-hasan
sources:
  - work: kahhala
    at: 5/37
    for:
      - name
      - died
  - work: hadiyya
    at: 1/429
    for:
      - name
      - died
  - work: tdv
    at: ibn-galbun-ebul-hasan
    for:
      - name
      - died
review:
  status: model-labelled
