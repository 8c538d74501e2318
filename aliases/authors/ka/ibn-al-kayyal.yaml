id: ibn-al-kayyal
name:
  ar: ابن الكيال
  en: Ibn al-Kayyal
died: 929
prominence: 2
aliases:
  full:
    - بركات بن أحمد بن محمد
  kunya:
    - أبو البركات
  laqab:
    - زين الدين
ids:
  shamela: 725
  tdv: ibnul-keyyal
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
