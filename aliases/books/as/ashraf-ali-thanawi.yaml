- id: bihishti-zewar
  name:
    ar: بهشتي زيور
    en: Bihishti Zewar
    translit: Bihishtī zīwar
  language: ur
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    english-title:
      - Heavenly Ornaments
      - Perfecting Women
    english-gloss:
      - Jewels of Paradise
  review:
    status: model-labelled

- id: bayan-al-quran-thanawi
  name:
    ar: بيان القرآن
    en: Bayan al-Qur'an
    translit: Bayān al-Qurʼān
  language: ur
  genres:
    - tafsir
  prominence: 3
  review:
    status: model-labelled

- id: imdad-al-fatawa
  name:
    ar: إمداد الفتاوى
    en: Imdad al-Fatawa
  language: ur
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 2
  review:
    status: model-labelled
