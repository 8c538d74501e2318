- id: adab-al-ikhtilaf-fi-al-islam
  name:
    ar: أدب الاختلاف في الإسلام
    en: Adab al-Ikhtilaf fi al-Islam
  genres:
    - piety
  prominence: 2
  aliases:
    english-title:
      - The Ethics of Disagreement in Islam
  editions:
    - shamela: 1523
      publisher: المعهد العالمي للفكر الإسلامي
      year: 1987 CE
  review:
    status: model-labelled
