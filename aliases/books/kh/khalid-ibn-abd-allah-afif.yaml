- id: al-ikhtiyarat-al-fiqhiyya-li-muhammad-ibn-dawud-al-saydalani
  name:
    ar: الاختيارات الفقهية لمحمد بن داود الصيدلاني
    en: al-Ikhtiyarat al-Fiqhiyya li-Muhammad ibn Dawud al-Saydalani
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 143157
  review:
    status: model-labelled
