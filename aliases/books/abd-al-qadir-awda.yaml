- id: al-tashri-al-jinai-al-islami
  name:
    ar: التشريع الجنائي الإسلامي مقارنا بالقانون الوضعي
    en: al-Tashri al-Jina'i al-Islami
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - التشريع الجنائي الإسلامي
    english-title:
      - Criminal Law of Islam
  editions:
    - shamela: 9842
  review:
    status: model-labelled
