id: abu-al-faraj-al-zaz
name:
  ar: أبو الفرج الزاز
  en: Abu al-Faraj al-Zaz
born: 432
died: 494
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - عبد الرحمن بن أحمد بن محمد بن أحمد بن عبد الرحمن
  kunya:
    - أبو الفرج
  nisba:
    - السرخسي
    - المروزي
sources:
  - work: kahhala
    at: 5/121
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/518
    for:
      - name
      - died
      - school
review:
  status: model-labelled
