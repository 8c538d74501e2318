id: abu-al-fath-ibn-al-amid
name:
  ar: أبو الفتح ابن العميد
  en: Abu al-Fath Ibn al-Amid
died: 366
prominence: 1
fields:
  - statesman
  - litterateur
regions:
  - iran
aliases:
  full:
    - علي بن محمد بن الحسين بن محمد
ids:
  tdv: ibnul-amid-ebul-feth
sources:
  - work: tdv
    at: ibnul-amid-ebul-feth
    for:
      - name
      - died
review:
  status: model-labelled
