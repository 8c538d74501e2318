- id: al-fatawa-al-ridawiyya
  name:
    ar: الفتاوى الرضوية
    en: al-Fatawa al-Ridawiyya
    translit: al-Fatāwá al-Riḍawīyah
  language: ur
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 3
  aliases:
    full-title:
      - العطايا النبوية في الفتاوى الرضوية
    popular-name:
      - Fatawa Razawiyya
  translations:
    - language: ur
      title: فتاویٰ رضویہ
  review:
    status: model-labelled

- id: kanz-al-iman
  name:
    ar: كنز الإيمان في ترجمة القرآن
    en: Kanz al-Iman
    translit: Kanz al-īmān fī tarjamat al-Qurʼān
  language: ur
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - كنز الإيمان
    english-gloss:
      - The Treasure of Faith
  review:
    status: model-labelled

- id: hadaiq-i-bakhshish
  name:
    ar: حدائق بخشش
    en: Hada'iq-i Bakhshish
  language: ur
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: husam-al-haramayn
  name:
    ar: حسام الحرمين
    en: Husam al-Haramayn
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
