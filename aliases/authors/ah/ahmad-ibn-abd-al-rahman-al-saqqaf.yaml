id: ahmad-ibn-abd-al-rahman-al-saqqaf
name:
  ar: أحمد بن عبد الرحمن السقاف
  en: Ahmad ibn Abd al-Rahman al-Saqqaf
born: 1278
died: 1357
prominence: 1
fields:
  - sufi
regions:
  - yemen
aliases:
  full:
    - أحمد بن عبد الرحمن
  nisba:
    - العلوي
sources:
  - work: kahhala
    at: 1/265
    for:
      - name
      - born
      - died
review:
  status: model-labelled
