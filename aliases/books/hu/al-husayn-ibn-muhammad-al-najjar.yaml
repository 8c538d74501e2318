- id: al-sifat-wa-l-asma-al-husayn-ibn-muhammad-al-najjar
  name:
    ar: الصفات والأسماء للحسين بن محمد النجار
    en: al-Sifat wa-l-Asma li-l-Husayn ibn Muhammad al-Najjar
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/53
      for:
        - name
        - author
    - work: hadiyya
      at: 1/304
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithbat-al-rusul-al-husayn-ibn-muhammad-al-najjar
  name:
    ar: إثبات الرسل للحسين بن محمد النجار
    en: Ithbat al-Rusul li-l-Husayn ibn Muhammad al-Najjar
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/53
      for:
        - name
        - author
    - work: hadiyya
      at: 1/304
      for:
        - name
        - author
  review:
    status: model-labelled
