- id: musnad-abd-ibn-humayd
  name:
    ar: المنتخب من مسند عبد بن حميد
    en: al-Muntakhab min Musnad Abd ibn Humayd
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - مسند عبد بن حميد
  editions:
    - shamela: 13170
      editor: صبحي السامرائي
      canonical: true
      reason: Al-Samarra'i's edition, whose hadith numbers are widely cited.
    - shamela: 10631
      editor: مصطفى العدوي
  review:
    status: model-labelled
