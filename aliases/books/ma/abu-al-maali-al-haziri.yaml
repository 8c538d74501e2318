- id: al-ijaz-fi-al-ahaji-wa-al-alghaz
  name:
    ar: الإعجاز في الأحاجي والألغاز
    en: al-I'jaz fi al-Ahaji wa-l-Alghaz
    translit: al-Iʻjāz fī al-aḥājī wa-al-alghāz
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/121
      for:
        - name
        - author
    - work: hadiyya
      at: 1/384
      for:
        - name
        - author
    - work: kahhala
      at: 4/212
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zinat-al-dahr-wa-usrat-ahl-al-asr
  name:
    ar: زينة الدهر وعصرة أهل العصر
    en: Zinat al-Dahr wa-Usrat Ahl al-Asr
    translit: Zīnat al-dahr wa-ʻuṣrat ahl al-ʻaṣr
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 4/212
      for:
        - name
        - author
    - work: tdv
      at: dellalulkutub
      for:
        - name
        - author
  review:
    status: model-labelled
