id: shafi-ibn-ali
name:
  ar: شافع بن علي
  en: Shafi ibn Ali
died: 730
prominence: 1
regions:
  - egypt
aliases:
  full:
    - شافع بن علي بن عباس بن إسماعيل
  laqab:
    - ناصر الدين
  nisba:
    - الكناني
    - العسقلاني
ids:
  shamela: 3079
  openiti: 0730ShaficIbnCali
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
