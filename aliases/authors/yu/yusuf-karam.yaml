id: yusuf-karam
name:
  ar: يوسف كرم
  en: Yusuf Karam
born: 1304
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
  tdv: kerem-yusuf
sources:
  - work: kahhala
    at: 13/325
    for:
      - name
      - born
      - died
  - work: tdv
    at: kerem-yusuf
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
