id: shadi-al-numan
name:
  ar: شادي آل نعمان
  en: Shadi Al Nu'man
prominence: 1
ids:
  shamela: 2479
review:
  status: model-labelled
