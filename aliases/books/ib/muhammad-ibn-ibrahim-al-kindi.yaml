- id: bayan-al-shar
  name:
    ar: بيان الشرع
    en: Bayan al-Shar
    translit: Bayān al-sharʻ
  genres:
    - ibadi-fiqh
  prominence: 3
  ids:
    openiti: 0508MuhammadIbnIbrahimKindi.BayanSharc
  sources:
    - work: openiti
      at: 0508MuhammadIbnIbrahimKindi.BayanSharc
      for:
        - author
  review:
    status: model-labelled
