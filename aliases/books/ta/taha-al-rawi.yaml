- id: baghdad-madinat-al-salam
  name:
    ar: بغداد مدينة السلام
    en: Baghdad Madinat al-Salam
    translit: Baghdād madīnat al-salām
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1365TahaRawi.BaghdadMadinatSalam
  sources:
    - work: openiti
      at: 1365TahaRawi.BaghdadMadinatSalam
      for:
        - name
        - author
  review:
    status: model-labelled
