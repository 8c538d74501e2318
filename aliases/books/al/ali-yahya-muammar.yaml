- id: al-ibadiyya-fi-mawkib-al-tarikh
  name:
    ar: الإباضية في موكب التاريخ
    en: al-Ibadiyya fi Mawkib al-Tarikh
  genres:
    - history
    - sects
  prominence: 2
  review:
    status: model-labelled
