- id: mafhum-al-nass
  name:
    ar: مفهوم النص
    en: Mafhum al-Nass
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Concept of the Text
  translations:
    - language: id
      title: Tekstualitas Al-Qur'an
  review:
    status: model-labelled

- id: naqd-al-khitab-al-dini
  name:
    ar: نقد الخطاب الديني
    en: Naqd al-Khitab al-Dini
  genres:
    - general
  prominence: 2
  aliases:
    english-title:
      - Critique of Religious Discourse
  review:
    status: model-labelled
