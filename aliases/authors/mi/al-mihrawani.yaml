id: al-mihrawani
name:
  ar: المهرواني
  en: al-Mihrawani
died: 468
prominence: 1
aliases:
  full:
    - يوسف بن محمد بن أحمد
  kunya:
    - أبو القاسم
  nisba:
    - الهمذاني
ids:
  shamela: 1131
  openiti: 0468IbnMuhammadMihrawani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
