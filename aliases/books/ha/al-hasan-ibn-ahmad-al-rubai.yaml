- id: fath-al-ghaffar-al-jami-li-ahkam-sunnat-nabiyyina-al-mukhtar
  name:
    ar: فتح الغفار الجامع لأحكام سنة نبينا المختار
    en: Fath al-Ghaffar al-Jami li-Ahkam Sunnat Nabiyyina al-Mukhtar
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 6610
      publisher: دار عالم الفوائد
      year: 1427
      volumes: 4
  ids:
    openiti: 1276IbnAhmadRibaciSancani.FathGhaffar
  sources:
    - work: kahhala
      at: 3/204
      for:
        - author
  review:
    status: model-labelled
