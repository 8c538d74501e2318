- id: uns-al-muluk-ibn-al-saffar-al-maridini
  name:
    ar: أنس الملوك لابن الصفار المارديني
    en: Uns al-Muluk li-Ibn al-Saffar al-Maridini
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/710
      for:
        - author
    - work: kashf
      at: 1/199
      for:
        - author
  review:
    status: model-labelled
