id: yusuf-karam
name:
  ar: يوسف كرم
  en: Yusuf Karam
died: 1378
prominence: 2
regions:
  - egypt
aliases:
  full:
    - يوسف بطرس كرم
ids:
  shamela: 1977
  openiti: 1378YusufKaram
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
