id: hasan-ali-al-shadhili
name:
  ar: حسن علي الشاذلي
  en: Hasan Ali al-Shadhili
died: 1439
prominence: 1
ids:
  shamela: 1995
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
