- id: badhl-al-nazar-fi-al-usul
  name:
    ar: بذل النظر في الأصول
    en: Badhl al-Nazar fi al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 133362
  ids:
    openiti: 0552CalaUsmandi.Badhl
  review:
    status: model-labelled

- id: tariqat-al-khilaf-fi-al-fiqh
  name:
    ar: طريقة الخلاف في الفقه بين الأئمة الأسلاف
    en: Tariqat al-Khilaf fi al-Fiqh
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 133415
  ids:
    openiti: 0552CalaUsmandi.Tariqa
  review:
    status: model-labelled
