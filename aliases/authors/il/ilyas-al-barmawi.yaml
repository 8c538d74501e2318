id: ilyas-al-barmawi
name:
  ar: إلياس البرماوي
  en: Ilyas al-Barmawi
prominence: 1
ids:
  shamela: 2601
review:
  status: model-labelled
