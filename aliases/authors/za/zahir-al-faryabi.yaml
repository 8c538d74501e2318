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
  - work: hadiyya
    at: 1/430
    for:
      - name
      - died
  - work: tdv
    at: zahir-i-faryabi
    for:
      - name
      - died
review:
  status: model-labelled
