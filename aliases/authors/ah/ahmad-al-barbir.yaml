id: ahmad-al-barbir
name:
  ar: أحمد البربير
  en: Ahmad al-Barbir
born: 1160
died: 1226
prominence: 1
aliases:
  full:
    - أحمد بن عبد اللطيف بن أحمد
  kunya:
    - أبو الفيض
ids:
  shamela: 2410
  openiti: 1226AhmadBarbir
sources:
  - work: kahhala
    at: 1/281
    for:
      - name
      - born
    says:
      died: 1228
  - work: hadiyya
    at: 1/183
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
