- id: muntakhab-al-funun
  name:
    ar: منتخب الفنون
    en: Muntakhab al-Funun
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/299
      for:
        - name
        - author
    - work: hadiyya
      at: 1/788
      for:
        - name
        - author
    - work: kashf
      at: 2/1848
      for:
        - name
        - author
  review:
    status: model-labelled
