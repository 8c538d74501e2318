- id: al-amil-wa-al-mamul
  name:
    ar: الآمل والمأمول
    en: al-Amil wa-l-Ma'mul
  attributed_to:
    - al-jahiz
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 594
  sources:
    - work: idah
      at: 2/273
      for:
        - name
        - author
    - work: hadiyya
      at: 2/27
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alfaz-ibn-al-marzuban-al-bahith
  name:
    ar: الألفاظ
    en: al-Alfaz
  genres:
    - philology
  prominence: 1
  aliases:
    popular-name:
      - الكتابة والتعبير
  editions:
    - shamela: 6925
      editor: حامد صادق قنيبي
      publisher: دار البشير
      place: عمّان
      year: 1412/1991
  ids:
    openiti: 0330BahithIbnMarzuban.Alfaz
  sources:
    - work: idah
      at: 2/271
      for:
        - name
        - author
    - work: hadiyya
      at: 2/27
      for:
        - name
        - author
  review:
    status: model-labelled
