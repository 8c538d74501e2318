- id: tariqa-kammiyya-li-dirasat-maajim-al-tarajim-al-islamiyya
  name:
    ar: طريقة كمية لدراسة معاجم التراجم الإسلامية في العصور الوسطى
    en: Tariqa Kammiyya li-Dirasat Ma'ajim al-Tarajim al-Islamiyya
  language: en
  genres:
    - bibliography
  prominence: 1
  aliases:
    english-title:
      - A Quantitative Approach to Medieval Muslim Biographical Dictionaries
  editions:
    - shamela: 4991
  review:
    status: model-labelled
