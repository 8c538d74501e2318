id: yunus-al-katib
name:
  ar: يونس الكاتب
  en: Yunus al-Katib
  translit: Yūnus al-Kātib
died: about 135
prominence: 2
fields:
  - musician
regions:
  - hijaz
aliases:
  full:
    - يونس بن سليمان بن كرد
  kunya:
    - أبو سليمان
ids:
  tdv: yunus-el-katib
sources:
  - work: kahhala
    at: 13/348
    for:
      - name
    says:
      died: 135
  - work: tdv
    at: yunus-el-katib
    for:
      - name
review:
  status: model-labelled
