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
sources:
  - work: kahhala
    at: 5/14
    for:
      - name
    says:
      died: 1081
  - work: hadiyya
    at: 1/423
    for:
      - name
    says:
      died: 1081
  - work: tdv
    at: salih-b-nasrullah
    for:
      - name
review:
  status: model-labelled
