id: ahmad-al-suhaymi
name:
  ar: أحمد السحيمي
  en: Ahmad al-Suhaymi
  translit: Aḥmad al-Suḥaymī
died: 1178
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - أحمد بن محمد بن علي
  nisba:
    - الحسني
sources:
  - work: kahhala
    at: 2/130
    for:
      - name
      - died
  - work: hadiyya
    at: 1/177
    for:
      - name
      - died
review:
  status: model-labelled
