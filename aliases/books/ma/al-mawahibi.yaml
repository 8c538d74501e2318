- id: al-kawkab-al-munir-fi-sharh-al-alfiyya-bi-al-tashtir
  name:
    ar: الكوكب المنير في شرح الألفية بالتشطير
    en: al-Kawkab al-Munir fi Sharh al-Alfiyya bi-l-Tashtir
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 125
      editor: حمزة مصطفى أبو توهة
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1441/2019
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  review:
    status: model-labelled
