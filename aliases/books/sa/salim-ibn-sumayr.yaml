- id: safinat-al-naja
  name:
    ar: سفينة النجاة
    en: Safinat al-Najah
    translit: Safīnat al-najāh
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    full-title:
      - سفينة النجاة فيما يجب على العبد لمولاه
    popular-name:
      - سفينة النجا
      - متن سفينة النجاة
    english-title:
      - The Ship of Salvation
    english-gloss:
      - The Ark of Salvation
  ids:
    openiti: 1271SalimHadrami.MatnSafinatNaja
  review:
    status: model-labelled
