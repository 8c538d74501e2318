- id: al-istinbat-inda-al-khatib-al-shirbini
  name:
    ar: الاستنباط عند الخطيب الشربيني في تفسيره السراج المنير
    en: al-Istinbat inda al-Khatib al-Shirbini
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 15
  relations:
    study-of:
      - al-siraj-al-munir-al-shirbini
  review:
    status: model-labelled
