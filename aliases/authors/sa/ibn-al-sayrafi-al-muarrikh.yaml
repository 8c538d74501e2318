id: ibn-al-sayrafi-al-muarrikh
name:
  ar: ابن الصيرفي المؤرخ
  en: Ibn al-Sayrafi al-Mu'arrikh
died: 900
prominence: 1
regions:
  - egypt
aliases:
  full:
    - علي بن داود
  nisba:
    - الجوهري
ids:
  shamela: 2844
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
