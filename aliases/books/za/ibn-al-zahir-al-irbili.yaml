- id: al-sabr-matiyyat-al-najah
  name:
    ar: الصبر مطية النجاح
    en: al-Sabr Matiyyat al-Najah
  genres:
    - poetry
    - piety
  prominence: 1
  editions:
    - shamela: 29675
      publisher: دار الفكر
  ids:
    openiti: 0677IbnAhmadIbnZahirIrbili.Sabr
  review:
    status: model-labelled
