id: ishaq-al-sadi
name:
  ar: إسحاق السعدي
  en: Ishaq al-Sa'di
prominence: 1
ids:
  shamela: 2794
review:
  status: model-labelled
