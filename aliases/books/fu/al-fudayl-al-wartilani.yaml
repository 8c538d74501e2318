- id: al-jazair-al-thaira
  name:
    ar: الجزائر الثائرة
    en: al-Jaza'ir al-Tha'ira
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 123664
      publisher: دار الهدى
      place: الجزائر
      year: 2009 CE
  review:
    status: model-labelled
