- id: al-furu-ibn-muflih
  name:
    ar: الفروع
    en: al-Furu
    translit: al-Furūʻ
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    popular-name:
      - الفروع وتصحيح الفروع
  editions:
    - shamela: 12052
  ids:
    openiti: 0763IbnMuflihMaqdisi.FurucWaTashihFuruc
  review:
    status: model-labelled

- id: al-adab-al-shariyya
  name:
    ar: الآداب الشرعية والمنح المرعية
    en: al-Adab al-Shar'iyya
    translit: al-Ādāb al-sharʻīyah wa-al-minaḥ al-marʻīyah
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - الآداب الشرعية
  editions:
    - shamela: 21582
      publisher: عالم الكتب
  ids:
    openiti: 0763IbnMuflihMaqdisi.AdabSharciyya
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
  ids:
    openiti: 0763IbnMuflihMaqdisi.UsulFiqh
  review:
    status: model-labelled

- id: al-nukat-wa-al-fawaid-al-saniyya
  name:
    ar: النكت والفوائد السنية على مشكل المحرر
    en: al-Nukat wa-l-Fawa'id al-Saniyya
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - النكت على المحرر
  editions:
    - shamela: 6094
      publisher: مكتبة المعارف
  relations:
    gloss-on:
      - al-muharrar-fi-al-fiqh
  review:
    status: model-labelled
