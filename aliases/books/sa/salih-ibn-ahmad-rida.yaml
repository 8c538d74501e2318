- id: tajribati-maa-al-ijaz-al-ilmi
  name:
    ar: تجربتي مع الإعجاز العلمي في السنة النبوية
    en: Tajribati ma'a al-I'jaz al-Ilmi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11080
  review:
    status: model-labelled
