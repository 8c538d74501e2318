- id: al-urwa-li-ahl-al-khalwa
  name:
    ar: العروة لأهل الخلوة والجلوة
    en: al-Urwa li-Ahl al-Khalwa
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
