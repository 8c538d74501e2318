id: hasan-musa-al-shair
name:
  ar: حسن موسى الشاعر
  en: Hasan Musa al-Sha'ir
prominence: 1
ids:
  shamela: 2115
review:
  status: model-labelled
