id: al-yunarti
name:
  ar: اليونارتي
  en: al-Yunarti
died: 527
prominence: 1
aliases:
  full:
    - الحسن بن محمد بن إبراهيم بن أحمد بن علي
  kunya:
    - أبو نصر
  nisba:
    - الأصبهاني
ids:
  shamela: 2242
  openiti: 0527IbnMuhammadIsbahaniYunarati
sources:
  - work: hadiyya
    at: 1/278
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
