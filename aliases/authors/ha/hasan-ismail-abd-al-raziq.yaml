id: hasan-ismail-abd-al-raziq
name:
  ar: حسن إسماعيل عبد الرازق
  en: Hasan Isma'il Abd al-Raziq
died: 1429
prominence: 1
ids:
  shamela: 3038
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
