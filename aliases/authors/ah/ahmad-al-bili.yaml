id: ahmad-al-bili
name:
  ar: أحمد البيلي
  en: Ahmad al-Bili
  translit: Aḥmad al-Bīlī
born: 1141
died: 1213
prominence: 1
school: maliki
regions:
  - egypt
aliases:
  full:
    - أحمد بن موسى بن أحمد بن محمد
  nisba:
    - العدوي
sources:
  - work: kahhala
    at: 2/186
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/182
    for:
      - name
      - born
      - died
review:
  status: model-labelled
