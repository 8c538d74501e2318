- id: dhawu-al-ihtiyajat-al-khassa
  name:
    ar: ذوو الاحتياجات الخاصة في ضوء القرآن والسنة
    en: Dhawu al-Ihtiyajat al-Khassa
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 150305
  review:
    status: model-labelled
