- id: al-masail-fi-al-khilaf-bayn-al-basriyyin-wa-al-baghdadiyyin
  name:
    ar: المسائل في الخلاف بين البصريين والبغداديين
    en: al-Masa'il fi al-Khilaf bayn al-Basriyyin wa-al-Baghdadiyyin
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
