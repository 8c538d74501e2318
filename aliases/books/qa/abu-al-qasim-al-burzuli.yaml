- id: jami-masail-al-ahkam
  name:
    ar: جامع مسائل الأحكام
    en: Jami Masa'il al-Ahkam
    translit: Jāmiʻ masāʼil al-aḥkām
  genres:
    - fatwas
    - maliki-fiqh
  prominence: 3
  aliases:
    popular-name:
      - فتاوى البرزلي
  sources:
    - work: tdv
      at: burzuli
      for:
        - name
        - author
  review:
    status: model-labelled
