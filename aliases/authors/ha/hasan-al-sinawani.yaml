id: hasan-al-sinawani
name:
  ar: حسن السيناوني
  en: Hasan al-Sinawani
died: after 1347
prominence: 1
school: maliki
aliases:
  full:
    - حسن بن عمر بن عبد الله
ids:
  shamela: 2166
  openiti: 1347HasanSinawani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
