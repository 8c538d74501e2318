id: yahya-ibn-fahd
name:
  ar: يحيى ابن فهد
  en: Yahya Ibn Fahd
born: 848
died: 885
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - يحيى بن عمر بن محمد
  kunya:
    - أبو زكريا
  laqab:
    - محيي الدين
  nisba:
    - الهاشمي
    - المكي
sources:
  - work: kahhala
    at: 13/216
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/529
    for:
      - name
      - died
      - school
review:
  status: model-labelled
