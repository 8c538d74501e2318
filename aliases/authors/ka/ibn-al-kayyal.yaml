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
  - work: kahhala
    at: 3/41
    for:
      - name
      - died
  - work: hadiyya
    at: 1/231
    for:
      - name
      - died
  - work: zirikli
    at: ابن الكيال
    for:
      - name
      - died
  - work: tdv
    at: ibnul-keyyal
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
