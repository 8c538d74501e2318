- id: asbab-al-nuzul-muhammad-ibn-asad-al-hakimi
  name:
    ar: أسباب النزول لمحمد بن أسعد الحكيمي
    en: Asbab al-Nuzul li-Muhammad ibn As'ad al-Hakimi
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/97
      for:
        - name
        - author
    - work: kashf
      at: 1/76
      for:
        - name
        - author
  review:
    status: model-labelled
