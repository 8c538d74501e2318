- id: al-musnad-al-muntakhab
  name:
    ar: المسند المنتخب
    en: al-Musnad al-Muntakhab
    translit: al-Musnad al-muntakhab
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/1685
      for:
        - name
        - author
    - work: hadiyya
      at: 1/674
      for:
        - name
        - author
  review:
    status: model-labelled
