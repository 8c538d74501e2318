- id: al-nasikh-wa-al-mansukh-al-zuhri
  name:
    ar: الناسخ والمنسوخ وتنزيل القرآن
    en: al-Nasikh wa-l-Mansukh wa-Tanzil al-Qur'an
  attribution: disputed
  attribution_note: The catalogue marks it as only ascribed to al-Zuhri.
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 26887
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
      year: 1418/1998
  ids:
    openiti: 0124IbnShihabZuhri.TanzilQuran
  sources:
    - work: openiti
      at: 0124IbnShihabZuhri.TanzilQuran
      for:
        - author
    - work: shamela
      at: "26887"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maghazi-li-ibn-shihab-al-zuhri
  name:
    ar: المغازي لابن شهاب الزهري
    en: al-Maghazi li-Ibn Shihab al-Zuhri
    translit: al-Maghāzī li-Ibn Shihāb al-Zuhrī
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 2/1460
      for:
        - name
        - author
    - work: hadiyya
      at: 2/7
      for:
        - name
        - author
  review:
    status: model-labelled
