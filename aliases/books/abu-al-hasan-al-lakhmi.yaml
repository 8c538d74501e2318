- id: al-tabsira-al-lakhmi
  name:
    ar: التبصرة
    en: al-Tabsira
  genres:
    - maliki-fiqh
  prominence: 3
  editions:
    - shamela: 14591
  review:
    status: model-labelled
