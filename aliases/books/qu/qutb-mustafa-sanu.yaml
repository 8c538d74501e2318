- id: fi-mustalah-al-irhab-wa-hukmihi
  name:
    ar: في مصطلح الإرهاب وحكمه قراءة نقدية في المفهوم والحكم من منظور شرعي
    en: Fi Mustalah al-Irhab wa-Hukmihi
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1204
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
