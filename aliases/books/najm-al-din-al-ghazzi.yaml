- id: al-kawakib-al-saira
  name:
    ar: الكواكب السائرة بأعيان المئة العاشرة
    en: al-Kawakib al-Sa'ira
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الكواكب السائرة
  editions:
    - shamela: 10912
  review:
    status: model-labelled
