id: nafi-al-khafaji
name:
  ar: نافع الخفاجي
  en: Nafi al-Khafaji
  translit: Nāfiʻ al-Khafājī
born: 1250
died: 1330
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - نافع بن الجوهري بن سليمان
sources:
  - work: kahhala
    at: 13/74
    for:
      - name
      - born
      - died
review:
  status: model-labelled
