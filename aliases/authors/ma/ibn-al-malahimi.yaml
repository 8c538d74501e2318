id: ibn-al-malahimi
name:
  ar: ابن الملاحمي
  en: Ibn al-Malahimi
died: 536
prominence: 2
tradition: mutazili
regions:
  - central-asia
aliases:
  full:
    - محمود بن محمد
  laqab:
    - ركن الدين
  nisba:
    - الخوارزمي
ids:
  tdv: ibnul-melahimi
sources:
  - work: tdv
    at: ibnul-melahimi
    for:
      - name
      - died
review:
  status: model-labelled
