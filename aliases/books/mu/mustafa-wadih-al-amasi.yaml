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
        - author
      says:
        name: البلابل الراسية في مسائل رياض اماسية في التاريخ
    - work: hadiyya
      at: 2/457
      for:
        - author
      says:
        name: البلابل الراسية في مسائل رياض أماسيه في التاريخ
  review:
    status: model-labelled
