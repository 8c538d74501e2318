id: abd-al-munim-al-ani
name:
  ar: عبد المنعم العاني
  en: Abd al-Mun'im al-Ani
  translit: ʻAbd al-Munʻim al-ʻĀnī
died: 1183
prominence: 1
aliases:
  full:
    - عبد المنعم بن محمد بن أحمد
sources:
  - work: kahhala
    at: 6/195
    for:
      - name
      - died
  - work: hadiyya
    at: 1/630
    for:
      - name
      - died
review:
  status: model-labelled
