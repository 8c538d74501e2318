id: al-abbasi-al-safadi
name:
  ar: العباسي الصفدي
  en: al-Abbasi al-Safadi
died: after 717
prominence: 1
aliases:
  full:
    - الحسن بن عبد الله
ids:
  shamela: 2762
sources:
  - work: kahhala
    at: 3/240
    for:
      - name
      - aliases
    says:
      died: alive before 716
  - work: shamela
    for:
      - died
review:
  status: model-labelled
