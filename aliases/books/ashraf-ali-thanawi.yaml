- id: bihishti-zewar
  name:
    ar: بهشتي زيور
    en: Bihishti Zewar
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    english-title:
      - Heavenly Ornaments
  review:
    status: model-labelled

- id: bayan-al-quran-thanawi
  name:
    ar: بيان القرآن
    en: Bayan al-Qur'an
  genres:
    - tafsir
  prominence: 3
  review:
    status: model-labelled
