id: yahya-ibn-muhammad-al-ulufi
name:
  ar: يحيى بن محمد العلفي
  en: Yahya ibn Muhammad al-Ulufi
died: after 1217
prominence: 1
fields:
  - litterateur
regions:
  - yemen
aliases:
  full:
    - يحيى بن محمد بن علي بن أحمد بن عبد الواسع
  nisba:
    - القرشي
    - الأموي
    - الصنعاني
sources:
  - work: kahhala
    at: 13/226
    for:
      - name
    says:
      died: alive in 1217
review:
  status: model-labelled
