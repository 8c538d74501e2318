- id: al-misbah-al-munir
  name:
    ar: المصباح المنير في غريب الشرح الكبير
    en: al-Misbah al-Munir
    translit: al-Miṣbāḥ al-munīr fī gharīb al-Sharḥ al-kabīr
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - المصباح المنير
    english-gloss:
      - The Illuminating Lamp
  editions:
    - shamela: 12145
      publisher: المكتبة العلمية
  relations:
    study-of:
      - fath-al-aziz
  ids:
    openiti: 0770IbnMuhammadFayyumiHamawi.MisbahMunir
  review:
    status: model-labelled
