- id: al-mughalatat-al-mantiqiyya
  name:
    ar: المغالطات المنطقية
    en: al-Mughalatat al-Mantiqiyya
  genres:
    - logic
  prominence: 2
  editions:
    - shamela: 1112
      publisher: مؤسسة هنداوي
      year: 2019 CE
  review:
    status: model-labelled

- id: mughalatat-lughawiyya
  name:
    ar: مغالطات لغوية
    en: Mughalatat Lughawiyya
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 1122
      publisher: مؤسسة هنداوي
      year: 2018 CE
  review:
    status: model-labelled
