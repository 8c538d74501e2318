- id: al-bahja-fi-sharh-al-tuhfa
  name:
    ar: البهجة في شرح التحفة
    en: al-Bahja fi Sharh al-Tuhfa
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 1544
  relations:
    commentary-on:
      - tuhfat-al-hukkam
  review:
    status: model-labelled
