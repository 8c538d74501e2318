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
sources:
  - work: hadiyya
    at: 1/316
    for:
      - name
    says:
      died: 910
  - work: tdv
    at: kadi-mir-meybudi
    for:
      - name
review:
  status: model-labelled
