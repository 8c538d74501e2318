- id: al-balabil-al-rasiya-fi-riyad-masail-amasiya
  name:
    ar: البلابل الراسية في رياض مسائل أماسية
    en: al-Balabil al-Rasiya fi Riyad Masa'il Amasiya
  language: ota
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 12/242
      for:
        - name
        - author
    - work: hadiyya
      at: 2/457
      for:
        - name
        - author
  review:
    status: model-labelled
