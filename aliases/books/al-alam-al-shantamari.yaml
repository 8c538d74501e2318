- id: ashar-al-shuara-al-sitta
  name:
    ar: أشعار الشعراء الستة الجاهليين
    en: Ash'ar al-Shu'ara al-Sitta al-Jahiliyyin
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 5449
  review:
    status: model-labelled
