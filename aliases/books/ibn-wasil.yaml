- id: mufarrij-al-kurub
  name:
    ar: مفرج الكروب في أخبار بني أيوب
    en: Mufarrij al-Kurub
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - مفرج الكروب
  editions:
    - shamela: 16362
  review:
    status: model-labelled
