- id: al-buldan-ibn-al-faqih
  name:
    ar: البلدان لابن الفقيه
    en: al-Buldan li-Ibn al-Faqih
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 11685
  review:
    status: model-labelled
