id: imad-al-sayyid-muhammad-ismail-al-shirbini
name:
  ar: عماد السيد محمد إسماعيل الشربيني
  en: Imad al-Sayyid Muhammad Isma'il al-Shirbini
prominence: 1
ids:
  shamela: 507
review:
  status: model-labelled
