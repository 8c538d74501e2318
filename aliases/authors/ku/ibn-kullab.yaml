id: ibn-kullab
name:
  ar: ابن كلاب
  en: Ibn Kullab
  translit: Ibn Kullāb
died: about 240
prominence: 3
regions:
  - iraq
aliases:
  full:
    - عبد الله بن سعيد بن كلاب
ids:
  openiti: 0245IbnKullab
  tdv: ibn-kullab
review:
  status: model-labelled
