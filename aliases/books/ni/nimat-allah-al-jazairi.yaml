- id: al-anwar-al-numaniyya
  name:
    ar: الأنوار النعمانية
    en: al-Anwar al-Nu'maniyya
  genres:
    - compendia
  prominence: 2
  review:
    status: model-labelled
