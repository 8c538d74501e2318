- id: dhayl-takmilat-al-ikmal
  name:
    ar: ذيل تكملة الإكمال
    en: Dhayl Takmilat al-Ikmal
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 814
  relations:
    continuation-of:
      - takmilat-al-ikmal
  review:
    status: model-labelled
