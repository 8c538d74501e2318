- id: al-taqrir-wa-al-tahbir
  name:
    ar: التقرير والتحبير
    en: al-Taqrir wa al-Tahbir
    translit: al-Taqrīr wa-al-taḥbīr
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    full-title:
      - التقرير والتحبير على كتاب التحرير
  editions:
    - shamela: 21605
  relations:
    commentary-on:
      - al-tahrir-ibn-al-humam
  ids:
    openiti: 0879IbnMuhammadIbnAmirHajj.TaqrirWaTahbir
  review:
    status: model-labelled
