id: abd-al-wasi-al-ulufi
name:
  ar: عبد الواسع العلفي
  en: Abd al-Wasi al-Ulufi
born: 1026
died: 1108
prominence: 1
regions:
  - yemen
aliases:
  full:
    - عبد الواسع بن عبد الرحمن بن محمد
  nisba:
    - القرشي
    - الأموي
    - العلفي
    - الصنعاني
sources:
  - work: kahhala
    at: 6/215
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/638
    for:
      - name
      - born
      - died
review:
  status: model-labelled
