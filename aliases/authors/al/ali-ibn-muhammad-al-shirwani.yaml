id: ali-ibn-muhammad-al-shirwani
name:
  ar: علي بن محمد الشرواني
  en: Ali ibn Muhammad al-Shirwani
born: 1134
died: 1200
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - علي بن محمد بن علي
  nisba:
    - الزهري
    - الشرواني
    - المدني
sources:
  - work: kahhala
    at: 7/218
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
