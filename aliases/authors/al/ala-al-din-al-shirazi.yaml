id: ala-al-din-al-shirazi
name:
  ar: علاء الدين الشيرازي
  en: Ala al-Din al-Shirazi
  translit: ʻAlāʼ al-Dīn al-Shīrāzī
died: 945
prominence: 1
school: hanafi
fields:
  - exegete
aliases:
  full:
    - علي بن محمد
sources:
  - work: kahhala
    at: 7/204
    for:
      - name
      - died
  - work: hadiyya
    at: 1/744
    for:
      - name
      - died
review:
  status: model-labelled
