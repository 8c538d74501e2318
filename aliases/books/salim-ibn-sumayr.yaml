- id: safinat-al-naja
  name:
    ar: سفينة النجاة
    en: Safinat al-Najah
  genres:
    - shafii-fiqh
  prominence: 4
  aliases:
    full-title:
      - سفينة النجاة فيما يجب على العبد لمولاه
    popular-name:
      - سفينة النجا
      - متن سفينة النجاة
    english-title:
      - The Ship of Salvation
  review:
    status: model-labelled
