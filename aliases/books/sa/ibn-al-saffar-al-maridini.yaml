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
        - name
        - author
    - work: kashf
      at: 1/199
      for:
        - name
        - author
  review:
    status: model-labelled
