- id: wahy-al-qalam
  name:
    ar: وحي القلم
    en: Wahy al-Qalam
  genres:
    - literature
  prominence: 3
  editions:
    - shamela: 11755
  review:
    status: model-labelled

- id: tarikh-adab-al-arab
  name:
    ar: تاريخ آداب العرب
    en: Tarikh Adab al-Arab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10548
  review:
    status: model-labelled

- id: ijaz-al-quran-al-rafii
  name:
    ar: إعجاز القرآن والبلاغة النبوية
    en: I'jaz al-Qur'an wa al-Balagha al-Nabawiyya
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 8506
  review:
    status: model-labelled
