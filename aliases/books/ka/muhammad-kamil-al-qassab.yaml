- id: al-naqd-wa-al-bayan
  name:
    ar: النقد والبيان في دفع أوهام خزيران
    en: al-Naqd wa-l-Bayan
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 10276
  review:
    status: model-labelled
