- id: al-irshad-ila-sabil-al-rashad
  name:
    ar: الإرشاد إلى سبيل الرشاد
    en: al-Irshad ila Sabil al-Rashad
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 13571
  ids:
    openiti: 0428AbuCaliHashimi.IrshadIlaSabilRashad
  review:
    status: model-labelled
