id: abd-allah-ibn-ali-al-saqqaf
name:
  ar: عبد الله بن علي السقاف
  en: Abd Allah ibn Ali al-Saqqaf
died: 1125
prominence: 1
fields:
  - sufi
regions:
  - hijaz
aliases:
  full:
    - عبد الله بن علي بن عبد الله بن علي بن عبد الله
  nisba:
    - الحسيني
    - المكي
sources:
  - work: kahhala
    at: 6/90
    for:
      - name
  - work: hadiyya
    at: 1/479
    for:
      - name
      - died
review:
  status: model-labelled
