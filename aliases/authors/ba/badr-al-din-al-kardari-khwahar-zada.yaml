id: badr-al-din-al-kardari-khwahar-zada
name:
  ar: بدر الدين الكردري خواهر زاده
  en: Badr al-Din al-Kardari Khwahar Zada
died: 651
prominence: 1
school: hanafi
regions:
  - central-asia
aliases:
  full:
    - محمد بن محمود بن عبد الكريم
  laqab:
    - بدر الدين
  nisba:
    - الكردري
ids:
  shamela: 1764
sources:
  - work: hadiyya
    at: 2/125
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
