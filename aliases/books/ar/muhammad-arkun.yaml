- id: tarikhiyyat-al-fikr-al-arabi-al-islami
  name:
    ar: تاريخية الفكر العربي الإسلامي
    en: Tarikhiyyat al-Fikr al-Arabi al-Islami
  language: fr
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
