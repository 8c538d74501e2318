- id: khalq-al-insan-li-dawud-ibn-al-haytham-al-tanukhi
  name:
    ar: خلق الإنسان لداود بن الهيثم التنوخي
    en: Khalq al-Insan li-Dawud ibn al-Haytham al-Tanukhi
    translit: Khalq al-insān li-Dāwūd ibn al-Haytham al-Tanūkhī
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/359
      for:
        - name
        - author
    - work: kahhala
      at: 4/143
      for:
        - name
        - author
  review:
    status: model-labelled
