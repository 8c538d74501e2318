id: qadi-mir-al-maybudi
name:
  ar: قاضي مير الميبدي
  en: Qadi Mir al-Maybudi
died: about 910
prominence: 2
regions:
  - iran
aliases:
  full:
    - حسين بن معين الدين
ids:
  viaf: "19535198"
  tdv: kadi-mir-meybudi
review:
  status: model-labelled
