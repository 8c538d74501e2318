id: saud-al-uqayli
name:
  ar: سعود العقيلي
  en: Sa'ud al-Uqayli
prominence: 1
ids:
  shamela: 2727
review:
  status: model-labelled
