id: ibn-al-attar-al-dunaysiri
name:
  ar: ابن العطار الدنيسري
  en: Ibn al-Attar al-Dunaysiri
  translit: Ibn al-ʻAṭṭār al-Dunaysirī
died: 794
prominence: 1
fields:
  - poet
  - litterateur
regions:
  - egypt
aliases:
  full:
    - أحمد بن محمد بن علي
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
sources:
  - work: kahhala
    at: 2/130
    for:
      - name
      - died
  - work: hadiyya
    at: 1/116
    for:
      - name
      - died
review:
  status: model-labelled
