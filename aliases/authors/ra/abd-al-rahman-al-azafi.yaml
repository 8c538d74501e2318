id: abd-al-rahman-al-azafi
name:
  ar: عبد الرحمن العزفي
  en: Abd al-Rahman al-Azafi
born: 685
died: 717
prominence: 1
fields:
  - traditionist
regions:
  - morocco
aliases:
  full:
    - عبد الرحمن بن عبد الله بن محمد بن أحمد
  nisba:
    - اللخمي
sources:
  - work: kahhala
    at: 5/151
    for:
      - name
      - born
      - died
review:
  status: model-labelled
