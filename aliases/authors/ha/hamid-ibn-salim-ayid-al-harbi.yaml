id: hamid-ibn-salim-ayid-al-harbi
name:
  ar: حامد بن سالم عايض الحربي
  en: Hamid ibn Salim Ayid al-Harbi
prominence: 1
ids:
  shamela: 946
review:
  status: model-labelled
