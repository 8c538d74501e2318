id: ahmad-ibn-abd-allah-al-bali
name:
  ar: أحمد بن عبد الله البعلي
  en: Ahmad ibn Abd Allah al-Ba'li
born: 1108
died: 1189
prominence: 1
school: hanbali
aliases:
  full:
    - أحمد بن عبد الله بن أحمد
ids:
  shamela: 2828
  openiti: 1189ShihabDinBacli
sources:
  - work: kahhala
    at: 1/285
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/178
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
