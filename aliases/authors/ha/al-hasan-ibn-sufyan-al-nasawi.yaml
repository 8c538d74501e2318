id: al-hasan-ibn-sufyan-al-nasawi
name:
  ar: الحسن بن سفيان النسوي
  en: al-Hasan ibn Sufyan al-Nasawi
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
