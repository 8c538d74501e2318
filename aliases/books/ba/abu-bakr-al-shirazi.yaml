- id: alqab-al-ruwat
  name:
    ar: ألقاب الرواة
    en: Alqab al-Ruwat
    translit: Alqāb al-ruwāh
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/157
      for:
        - name
        - author
    - work: hadiyya
      at: 1/71
      for:
        - name
        - author
  review:
    status: model-labelled
