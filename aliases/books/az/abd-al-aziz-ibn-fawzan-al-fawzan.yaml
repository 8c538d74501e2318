- id: athar-al-ilm-al-shari-fi-muwajahat-al-unf
  name:
    ar: أثر العلم الشرعي في مواجهة العنف والعدوان
    en: Athar al-Ilm al-Shar'i fi Muwajahat al-Unf
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1145
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
