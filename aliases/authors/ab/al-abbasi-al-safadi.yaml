id: al-abbasi-al-safadi
name:
  ar: العباسي الصفدي
  en: al-Abbasi al-Safadi
died: after 717
prominence: 1
ids:
  shamela: 2762
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
