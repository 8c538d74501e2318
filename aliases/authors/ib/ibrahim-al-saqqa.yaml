id: ibrahim-al-saqqa
name:
  ar: إبراهيم السقا
  en: Ibrahim al-Saqqa
died: 1298
prominence: 2
school: shafii
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن علي بن حسن
review:
  status: model-labelled
