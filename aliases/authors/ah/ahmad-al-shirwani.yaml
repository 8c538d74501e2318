id: ahmad-al-shirwani
name:
  ar: أحمد الشرواني
  en: Ahmad al-Shirwani
died: 1253
prominence: 1
aliases:
  full:
    - أحمد بن محمد بن علي بن إبراهيم
  nisba:
    - الأنصاري
ids:
  shamela: 2429
  openiti: 1253IbnMuhammadAnsariShirwani
sources:
  - work: kahhala
    at: 2/129
    for:
      - name
    says:
      died: 1256
  - work: hadiyya
    at: 1/184
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
