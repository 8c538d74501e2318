id: aqil-al-maqtari
name:
  ar: عقيل المقطري
  en: Aqil al-Maqtari
prominence: 1
ids:
  shamela: 926
review:
  status: model-labelled
