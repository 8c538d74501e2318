id: yahya-ibn-abd-al-wahhab-ibn-manda
name:
  ar: يحيى بن عبد الوهاب ابن منده
  en: Yahya ibn Abd al-Wahhab Ibn Manda
born: 434
died: 511
prominence: 2
school: hanbali
regions:
  - iran
aliases:
  known-as:
    - يحيى بن منده
  full:
    - يحيى بن عبد الوهاب بن محمد بن إسحاق
  kunya:
    - أبو زكريا
  nisba:
    - العبدي
    - الأصبهاني
ids:
  shamela: 504
  openiti: 0511IbnMandaYahya
  tdv: ibn-mende-ebu-zekeriyya
sources:
  - work: kahhala
    at: 13/210
    for:
      - name
      - born
    says:
      died: 512
  - work: hadiyya
    at: 2/520
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن منده
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-mende-ebu-zekeriyya
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
