- id: al-buyu-al-muharrama-wa-al-manhi-anha
  name:
    ar: البيوع المحرمة والمنهي عنها
    en: al-Buyu al-Muharrama wa-l-Manhi anha
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7571
      publisher: دار الهدي النبوي
      place: المنصورة
      year: 1426/2005
  review:
    status: model-labelled

- id: al-musaraha-fi-ahkam-al-musafaha
  name:
    ar: المصارحة في أحكام المصافحة
    en: al-Musaraha fi Ahkam al-Musafaha
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 8553
  review:
    status: model-labelled
