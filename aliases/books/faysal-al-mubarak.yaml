- id: tatriz-riyad-al-salihin
  name:
    ar: تطريز رياض الصالحين
    en: Tatriz Riyad al-Salihin
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 21543
  relations:
    commentary-on:
      - riyad-al-salihin
  review:
    status: model-labelled

- id: bustan-al-ahbar
  name:
    ar: بستان الأحبار مختصر نيل الأوطار
    en: Bustan al-Ahbar
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 9253
  relations:
    abridgement-of:
      - nayl-al-awtar
  review:
    status: model-labelled
