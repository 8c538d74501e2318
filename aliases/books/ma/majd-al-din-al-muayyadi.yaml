- id: al-tuhaf-sharh-al-zulaf
  name:
    ar: التحف شرح الزلف
    en: al-Tuhaf Sharh al-Zulaf
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
