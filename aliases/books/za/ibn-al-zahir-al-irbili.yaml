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
      editor: مازن المبارك
      publisher: دار الفكر
      place: دمشق
      year: 1422/2001
  ids:
    openiti: 0677IbnAhmadIbnZahirIrbili.Sabr
  sources:
    - work: openiti
      at: 0677IbnAhmadIbnZahirIrbili.Sabr
      for:
        - author
    - work: shamela
      at: "29675"
      for:
        - name
        - author
  review:
    status: model-labelled
