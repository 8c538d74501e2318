- id: al-jinayat-fi-al-fiqh-al-islami
  name:
    ar: الجنايات في الفقه الإسلامي دراسة مقارنة بين الفقه الإسلامي والقانون
    en: al-Jinayat fi al-Fiqh al-Islami
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 9980
      publisher: دار الكتاب الجامعي
  review:
    status: model-labelled
