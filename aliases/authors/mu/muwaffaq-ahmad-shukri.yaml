id: muwaffaq-ahmad-shukri
name:
  ar: موفق أحمد شكري
  en: Muwaffaq Ahmad Shukri
prominence: 1
ids:
  shamela: 2597
review:
  status: model-labelled
