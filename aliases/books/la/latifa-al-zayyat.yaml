- id: al-bab-al-maftuh
  name:
    ar: الباب المفتوح
    en: al-Bab al-Maftuh
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Open Door
  review:
    status: model-labelled
