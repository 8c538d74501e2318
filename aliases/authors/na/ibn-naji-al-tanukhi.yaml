id: ibn-naji-al-tanukhi
name:
  ar: ابن ناجي التنوخي
  en: Ibn Naji al-Tanukhi
died: 837
prominence: 2
school: maliki
aliases:
  known-as:
    - ابن ناجي
  full:
    - قاسم بن عيسى بن ناجي
  nisba:
    - التنوخي
    - القيرواني
    - المالكي
ids:
  shamela: 2689
  openiti: 0837IbnNajiTannukhi
  tdv: ibn-naci
sources:
  - work: kahhala
    at: 8/110
    for:
      - died
  - work: tdv
    at: ibn-naci
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
