- id: diwan-al-hasan-ibn-ali-al-habal
  name:
    ar: ديوان الحسن بن علي الهبل
    en: Diwan al-Hasan ibn Ali al-Habal
    translit: Dīwān al-Ḥasan ibn ʻAlī al-Habal
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1079HabalShacir.Diwan
  sources:
    - work: openiti
      at: 1079HabalShacir.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
