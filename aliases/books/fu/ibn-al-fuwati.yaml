- id: al-hawadith-al-jamia
  name:
    ar: الحوادث الجامعة والتجارب النافعة
    en: al-Hawadith al-Jami'a
  attribution: disputed
  attribution_note: The printed chronicle is anonymous, and its later editors reject the ascription to Ibn al-Fuwati.
  genres:
    - history
  prominence: 2
  aliases:
    full-title:
      - الحوادث الجامعة والتجارب النافعة في المائة السابعة
  editions:
    - shamela: 400
  review:
    status: model-labelled

- id: majma-al-adab-fi-mujam-al-alqab
  name:
    ar: مجمع الآداب في معجم الألقاب
    en: Majma al-Adab fi Mu'jam al-Alqab
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 14075
  ids:
    openiti: 0723IbnFuwati.MajmacAdab
  review:
    status: model-labelled
