- id: mawaqif-halafa-fiha-al-nabi
  name:
    ar: مواقف حلف فيها النبي
    en: Mawaqif Halafa fiha al-Nabi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 23684
      publisher: بيت الأفكار الدولية
      place: بيروت
      year: 1418
  review:
    status: model-labelled
