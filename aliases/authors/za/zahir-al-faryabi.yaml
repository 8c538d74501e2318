id: zahir-al-faryabi
name:
  ar: ظهير الفاريابي
  en: Zahir al-Faryabi
died: 598
prominence: 2
regions:
  - iran
aliases:
  full:
    - طاهر بن محمد
ids:
  viaf: "243077059"
  tdv: zahir-i-faryabi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
