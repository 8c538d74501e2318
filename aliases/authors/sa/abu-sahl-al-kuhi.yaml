id: abu-sahl-al-kuhi
name:
  ar: أبو سهل الكوهي
  en: Abu Sahl al-Kuhi
died: about 390
prominence: 2
fields:
  - mathematician
  - astronomer
regions:
  - iraq
  - iran
aliases:
  known-as:
    - أبو سهل القوهي
  full:
    - ويجن بن رستم
  kunya:
    - أبو سهل
sources:
  - work: kahhala
    at: 13/175
    for:
      - name
    says:
      died: 390
review:
  status: model-labelled
