id: ali-ibn-ahmad-al-azizi
name:
  ar: علي بن أحمد العزيزي
  en: Ali ibn Ahmad al-Azizi
died: 1070
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - علي بن أحمد بن محمد
  nisba:
    - العزيزي
    - البولاقي
ids:
  shamela: 2900
sources:
  - work: kahhala
    at: 7/24
    for:
      - name
      - aliases
      - died
      - school
  - work: hadiyya
    at: 1/759
    for:
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
