id: taqi-al-din-al-adami
name:
  ar: تقي الدين الأدمي
  en: Taqi al-Din al-Adami
died: about 749
prominence: 1
school: hanbali
aliases:
  full:
    - أحمد بن محمد بن علي
  nisba:
    - البغدادي
ids:
  shamela: 2798
  openiti: 0749TaqiDinAdami
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
