id: mujir-al-din-al-ulaymi
name:
  ar: مجير الدين العليمي
  en: Mujir al-Din al-Ulaymi
born: 860
died: 928
prominence: 2
school: hanbali
aliases:
  known-as:
    - العليمي
    - مجير الدين الحنبلي
  full:
    - عبد الرحمن بن محمد بن عبد الرحمن
  kunya:
    - أبو اليمن
  laqab:
    - مجير الدين
  nisba:
    - العليمي
    - المقدسي
    - الحنبلي
ids:
  shamela: 1723
  openiti: 0928MujirDinCulaymi
  wikidata: Q2916804
  viaf: "54578332"
  lc: n84029870
  tdv: ebul-yumn-el-uleymi
sources:
  - work: kahhala
    at: 5/177
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/544
    for:
      - name
      - school
    says:
      died: 927
  - work: tdv
    at: ebul-yumn-el-uleymi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
