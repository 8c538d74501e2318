id: ahmad-al-nakhli
name:
  ar: أحمد النخلي
  en: Ahmad al-Nakhli
born: 1044
died: 1130
prominence: 2
school: shafii
fields:
  - traditionist
regions:
  - hijaz
aliases:
  known-as:
    - النخلي
  full:
    - أحمد بن محمد بن أحمد بن علي
  kunya:
    - أبو العباس
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 2/73
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/167
    for:
      - name
      - died
review:
  status: model-labelled
