- id: sahih-kunuz-al-sunna-al-nabawiyya
  name:
    ar: صحيح كنوز السنة النبوية
    en: Sahih Kunuz al-Sunna al-Nabawiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1811
  review:
    status: model-labelled
