id: ibn-al-sayrafi-al-muarrikh
name:
  ar: ابن الصيرفي المؤرخ
  en: Ibn al-Sayrafi al-Mu'arrikh
born: 819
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
  - work: kahhala
    at: 7/89
    for:
      - born
      - died
  - work: hadiyya
    at: 1/739
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
