- id: al-udda-wa-l-silah-fi-ahkam-al-nikah
  name:
    ar: العدة والسلاح في أحكام النكاح
    en: al-Udda wa-l-Silah fi Ahkam al-Nikah
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: idah
      at: 2/96
      for:
        - name
        - author
  review:
    status: model-labelled
