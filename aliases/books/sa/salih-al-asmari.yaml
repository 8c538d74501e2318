- id: sharh-al-ajurrumiyya-li-al-asmari
  name:
    ar: شرح الآجرومية
    en: Sharh al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 2121
  relations:
    commentary-on:
      - al-ajurrumiyya
  review:
    status: model-labelled

- id: majmuat-al-fawaid-al-bahiyya
  name:
    ar: مجموعة الفوائد البهية على منظومة القواعد الفقهية
    en: Majmu'at al-Fawa'id al-Bahiyya
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 9846
      editor: متعب بن مسعود الجعيد
      publisher: دار الصميعي
      year: 1420/2000
  review:
    status: model-labelled
