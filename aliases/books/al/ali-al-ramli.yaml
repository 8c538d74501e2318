- id: fadl-rabb-al-bariyya-fi-sharh-al-durar-al-bahiyya
  name:
    ar: فضل رب البرية في شرح الدرر البهية
    en: Fadl Rabb al-Bariyya fi Sharh al-Durar al-Bahiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 133386
  relations:
    commentary-on:
      - al-durar-al-bahiyya-al-shawkani
  review:
    status: model-labelled
