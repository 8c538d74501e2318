id: jamil-abd-allah-muhammad-al-misri
name:
  ar: جميل عبد الله محمد المصري
  en: Jamil Abd Allah Muhammad al-Misri
prominence: 1
ids:
  shamela: 2106
review:
  status: model-labelled
