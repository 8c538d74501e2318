- id: al-zahir-ibn-al-anbari
  name:
    ar: الزاهر في معاني كلمات الناس
    en: al-Zahir fi Ma'ani Kalimat al-Nas
  genres:
    - philology
  prominence: 2
  aliases:
    short-title:
      - الزاهر
  editions:
    - shamela: 5644
  review:
    status: model-labelled

- id: al-addad-ibn-al-anbari
  name:
    ar: الأضداد
    en: al-Addad
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 17077
  review:
    status: model-labelled

- id: idah-al-waqf-wa-al-ibtida
  name:
    ar: إيضاح الوقف والابتداء
    en: Idah al-Waqf wa al-Ibtida
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 14255
  review:
    status: model-labelled

- id: sharh-al-qasaid-al-sab
  name:
    ar: شرح القصائد السبع الطوال الجاهليات
    en: Sharh al-Qasa'id al-Sab al-Tiwal
  genres:
    - poetry
  prominence: 2
  aliases:
    short-title:
      - شرح القصائد السبع الطوال
  editions:
    - shamela: 124335
  relations:
    commentary-on:
      - al-muallaqat
  review:
    status: model-labelled
