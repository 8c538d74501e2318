- id: al-furu-ibn-muflih
  name:
    ar: الفروع
    en: al-Furu
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    popular-name:
      - الفروع وتصحيح الفروع
  editions:
    - shamela: 12052
  review:
    status: model-labelled

- id: al-adab-al-shariyya
  name:
    ar: الآداب الشرعية والمنح المرعية
    en: al-Adab al-Shar'iyya
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - الآداب الشرعية
  editions:
    - shamela: 21582
  review:
    status: model-labelled

- id: usul-ibn-muflih
  name:
    ar: أصول ابن مفلح
    en: Usul Ibn Muflih
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    full-title:
      - أصول الفقه لابن مفلح
  editions:
    - shamela: 122256
  review:
    status: model-labelled
