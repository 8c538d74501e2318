- id: tadabbur-i-quran
  name:
    ar: تدبر قرآن
    en: Tadabbur-i Qur'an
    translit: Tadabbur-i Qurʼān
  language: ur
  genres:
    - tafsir
  prominence: 3
  aliases:
    english-title:
      - Pondering over the Qur'an
  review:
    status: model-labelled
