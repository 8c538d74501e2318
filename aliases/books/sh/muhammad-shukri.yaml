- id: al-khubz-al-hafi
  name:
    ar: الخبز الحافي
    en: al-Khubz al-Hafi
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - For Bread Alone
  translations:
    - language: fr
      title: Le Pain nu
  review:
    status: model-labelled
