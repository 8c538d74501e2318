- id: al-musnad-li-al-dawraqi
  name:
    ar: المسند للدورقي
    en: al-Musnad li-l-Dawraqi
    translit: al-Musnad lil-Dawraqī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/537
      for:
        - name
        - author
    - work: kahhala
      at: 13/241
      for:
        - name
        - author
  review:
    status: model-labelled
