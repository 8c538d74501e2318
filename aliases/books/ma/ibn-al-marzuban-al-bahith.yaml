- id: al-amil-wa-al-mamul
  name:
    ar: الآمل والمأمول
    en: al-Amil wa-l-Ma'mul
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 594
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
  ids:
    openiti: 0330BahithIbnMarzuban.Alfaz
  review:
    status: model-labelled
