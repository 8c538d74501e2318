id: al-hasan-ibn-sufyan-al-nasawi
name:
  ar: الحسن بن سفيان النسوي
  en: al-Hasan ibn Sufyan al-Nasawi
born: 213
died: 303
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - الحسن بن سفيان بن عامر بن عبد العزيز بن النعمان
  kunya:
    - أبو العباس
  nisba:
    - النسوي
    - الشيباني
ids:
  shamela: 280
  openiti: 0303IbnSufyanNasawi
  tdv: hasan-b-sufyan
sources:
  - work: kahhala
    at: 3/228
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/269
    for:
      - name
      - died
  - work: tdv
    at: hasan-b-sufyan
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
