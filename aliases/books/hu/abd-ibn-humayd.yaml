- id: musnad-abd-ibn-humayd
  name:
    ar: المنتخب من مسند عبد بن حميد
    en: al-Muntakhab min Musnad Abd ibn Humayd
    translit: al-Muntakhab min Musnad ʻAbd ibn Ḥumayd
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
      publisher: مكتبة السنة
      canonical: true
      reason: Al-Samarra'i's edition, whose hadith numbers are widely cited.
    - shamela: 10631
      editor: مصطفى العدوي
  ids:
    openiti: 0249CabdIbnHamid.MuntakhabMinMusnad
  review:
    status: model-labelled

- id: min-awali-musnad-abd-ibn-humayd
  name:
    ar: من عوالي مسند عبد بن حميد
    en: Min Awali Musnad Abd ibn Humayd
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 21676
  relations:
    selection-from:
      - musnad-abd-ibn-humayd
  ids:
    openiti: 0249CabdIbnHamid.MinCawaliMusnad
  review:
    status: model-labelled
