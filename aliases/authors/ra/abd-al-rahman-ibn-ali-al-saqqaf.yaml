id: abd-al-rahman-ibn-ali-al-saqqaf
name:
  ar: عبد الرحمن بن علي السقاف
  en: Abd al-Rahman ibn Ali al-Saqqaf
born: 1226
died: 1292
prominence: 1
fields:
  - sufi
regions:
  - yemen
aliases:
  full:
    - عبد الرحمن بن علي بن عمر
  nisba:
    - الحسيني
    - العلوي
sources:
  - work: kahhala
    at: 5/156
    for:
      - name
      - born
      - died
review:
  status: model-labelled
