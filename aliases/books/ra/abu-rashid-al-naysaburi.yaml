- id: al-masail-fi-al-khilaf-bayn-al-basriyyin-wa-al-baghdadiyyin
  name:
    ar: المسائل في الخلاف بين البصريين والبغداديين
    en: al-Masa'il fi al-Khilaf bayn al-Basriyyin wa-l-Baghdadiyyin
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 4/230
      for:
        - name
        - author
  review:
    status: model-labelled
