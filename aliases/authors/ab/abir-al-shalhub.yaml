id: abir-al-shalhub
name:
  ar: عبير الشلهوب
  en: Abir al-Shalhub
prominence: 1
ids:
  shamela: 2868
review:
  status: model-labelled
