id: shafi-ibn-ali
name:
  ar: شافع بن علي
  en: Shafi ibn Ali
born: 649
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
  - work: kahhala
    at: 4/289
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/414
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
