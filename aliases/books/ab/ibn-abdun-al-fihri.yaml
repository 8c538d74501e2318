- id: al-qasida-al-bassama-li-ibn-abdun-al-fihri
  name:
    ar: القصيدة البسامة لابن عبدون الفهري
    en: al-Qasida al-Bassama li-Ibn Abdun al-Fihri
    translit: al-Qaṣīdah al-Bassāmah li-Ibn ʻAbdūn al-Fihrī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_4446
      for:
        - name
        - author
  review:
    status: model-labelled
