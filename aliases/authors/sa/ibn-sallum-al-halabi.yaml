id: ibn-sallum-al-halabi
name:
  ar: ابن سلوم الحلبي
  en: Ibn Sallum al-Halabi
died: about 1081
prominence: 2
regions:
  - anatolia
aliases:
  full:
    - صالح بن نصر الله
ids:
  openiti: 1081SalihIbnNasrAllahIbnSallum
  tdv: salih-b-nasrullah
review:
  status: model-labelled
