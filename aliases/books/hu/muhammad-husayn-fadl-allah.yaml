- id: min-wahy-al-quran
  name:
    ar: من وحي القرآن
    en: Min Wahy al-Qur'an
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled

- id: fiqh-al-sharia
  name:
    ar: فقه الشريعة
    en: Fiqh al-Shari'a
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled
