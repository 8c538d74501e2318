- id: shams-al-maarif
  name:
    ar: شمس المعارف الكبرى
    en: Shams al-Ma'arif al-Kubra
    translit: Shams al-maʻārif al-kubrá
  attribution: disputed
  attribution_note: Modern research regards the long version as a later compilation under al-Buni's name.
  genres:
    - other-sciences
  prominence: 4
  aliases:
    short-title:
      - شمس المعارف
    full-title:
      - شمس المعارف ولطائف العوارف
    english-title:
      - The Sun of Knowledge
    english-gloss:
      - The Sun of Gnosis
      - The Book of the Sun of Gnosis and the Subtleties of Elevated Things
  note: The long version that circulates under his name is a later compilation.
  sources:
    - work: kashf
      at: 2/1062
      for:
        - author
    - work: hadiyya
      at: 1/90
      for:
        - author
    - work: fihrist
      at: work_3406
      for:
        - author
  review:
    status: model-labelled
