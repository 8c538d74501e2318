- id: al-amthal-fi-tafsir-kitab-allah-al-munzal
  name:
    ar: الأمثل في تفسير كتاب الله المنزل
    en: al-Amthal fi Tafsir Kitab Allah al-Munzal
  language: fa
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير نمونه
      - تفسير الأمثل
  review:
    status: model-labelled
