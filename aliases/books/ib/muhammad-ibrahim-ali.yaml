- id: istilah-al-madhhab-inda-al-malikiyya
  name:
    ar: اصطلاح المذهب عند المالكية
    en: Istilah al-Madhhab inda al-Malikiyya
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 150934
  review:
    status: model-labelled
