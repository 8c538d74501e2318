id: ibn-kullab
name:
  ar: ابن كلاب
  en: Ibn Kullab
  translit: Ibn Kullāb
died: about 240
prominence: 3
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - عبد الله بن سعيد بن كلاب
ids:
  openiti: 0245IbnKullab
  tdv: ibn-kullab
sources:
  - work: kahhala
    at: 6/59
    for:
      - name
    says:
      died: 240
  - work: tdv
    at: ibn-kullab
    for:
      - name
review:
  status: model-labelled
