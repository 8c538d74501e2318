- id: safinat-al-naja
  name:
    ar: سفينة النجاة
    en: Safinat al-Najah
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    full-title:
      - سفينة النجاة فيما يجب على العبد لمولاه
    popular-name:
      - سفينة النجا
      - متن سفينة النجاة
    english-gloss:
      - The Ship of Salvation
  review:
    status: model-labelled
