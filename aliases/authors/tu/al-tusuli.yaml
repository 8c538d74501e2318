id: al-tusuli
name:
  ar: التسولي
  en: al-Tusuli
died: 1258
prominence: 2
school: maliki
aliases:
  full:
    - علي بن عبد السلام بن علي
  kunya:
    - أبو الحسن
  nisba:
    - التسولي
    - المالكي
ids:
  shamela: 1769
  openiti: 1258IbnCabdSalamTusuli
  lc: nr92023342
  tdv: tusuli
sources:
  - work: kahhala
    at: 7/122
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/775
    for:
      - name
      - died
      - school
  - work: tdv
    at: tusuli
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
