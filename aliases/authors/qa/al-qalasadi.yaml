id: al-qalasadi
name:
  ar: القلصادي
  en: al-Qalasadi
born: 815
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
  - work: kahhala
    at: 7/230
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/737
    for:
      - name
      - died
  - work: tdv
    at: kalesadi
    for:
      - name
      - died
review:
  status: model-labelled
