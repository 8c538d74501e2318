- id: al-mumti-fi-al-tasrif
  name:
    ar: الممتع الكبير في التصريف
    en: al-Mumti al-Kabir fi al-Tasrif
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الممتع في التصريف
  editions:
    - shamela: 8667
  review:
    status: model-labelled
