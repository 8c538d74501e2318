- id: al-luhuf
  name:
    ar: اللهوف في قتلى الطفوف
    en: al-Luhuf
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - اللهوف
    popular-name:
      - الملهوف على قتلى الطفوف
  review:
    status: model-labelled

- id: iqbal-al-amal
  name:
    ar: إقبال الأعمال
    en: Iqbal al-A'mal
  genres:
    - piety
  prominence: 3
  review:
    status: model-labelled
