id: al-qalasadi
name:
  ar: القلصادي
  en: al-Qalasadi
died: 891
prominence: 2
regions:
  - andalus
aliases:
  full:
    - علي بن محمد
  kunya:
    - أبو الحسن
ids:
  tdv: kalesadi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
