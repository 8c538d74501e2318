- id: al-shafi-li-abd-allah-ibn-hamza
  name:
    ar: الشافي لعبد الله بن حمزة
    en: al-Shafi li-Abd Allah ibn Hamza
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: al-muhadhdhab-fi-fatawa-al-imam-al-mansur
  name:
    ar: المهذب في فتاوى الإمام المنصور بالله
    en: al-Muhadhdhab fi Fatawa al-Imam al-Mansur
  genres:
    - zaydi-fiqh
  prominence: 1
  review:
    status: model-labelled
