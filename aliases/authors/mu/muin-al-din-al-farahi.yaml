id: muin-al-din-al-farahi
name:
  ar: معين الدين الفراهي
  en: Mu'in al-Din al-Farahi
died: 907
prominence: 2
regions:
  - khurasan
aliases:
  nisba:
    - الهروي
ids:
  viaf: "51672236"
  tdv: muin-el-miskin
sources:
  - work: tdv
    at: muin-el-miskin
    for:
      - died
review:
  status: model-labelled
