- id: taqrib-fatawa-ibn-taymiyya
  name:
    ar: تقريب فتاوى ابن تيمية
    en: Taqrib Fatawa Ibn Taymiyya
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 879
      editor: أحمد بن ناصر الطيار
      publisher: دار ابن الجوزي
      year: 1441
      volumes: 6
  relations:
    abridgement-of:
      - majmu-al-fatawa
  review:
    status: model-labelled

- id: hayat-al-salaf-bayna-al-qawl-wa-al-amal
  name:
    ar: حياة السلف بين القول والعمل
    en: Hayat al-Salaf bayna al-Qawl wa-l-Amal
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17505
      publisher: دار ابن الجوزي
      year: 1433
  review:
    status: model-labelled
