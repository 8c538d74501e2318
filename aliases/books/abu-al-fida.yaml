- id: al-mukhtasar-fi-akhbar-al-bashar
  name:
    ar: المختصر في أخبار البشر
    en: al-Mukhtasar fi Akhbar al-Bashar
  genres:
    - history
  prominence: 3
  aliases:
    popular-name:
      - تاريخ أبي الفداء
    english-gloss:
      - Concise History of Humanity
  editions:
    - shamela: 12715
  review:
    status: model-labelled

- id: taqwim-al-buldan
  name:
    ar: تقويم البلدان
    en: Taqwim al-Buldan
  genres:
    - geography
  prominence: 3
  review:
    status: model-labelled
