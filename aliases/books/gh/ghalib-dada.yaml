- id: husn-wa-ishq
  name:
    ar: حسن وعشق
    en: Husn wa-Ishq
  language: tr
  genres:
    - poetry
  prominence: 2
  aliases:
    english-title:
      - Beauty and Love
  translations:
    - language: tr
      title: Hüsn ü Aşk
  review:
    status: model-labelled
