- id: kanisat-madinat-allah-antakiya-al-uzma
  name:
    ar: كنيسة مدينة الله أنطاكية العظمى
    en: Kanisat Madinat Allah Antakiya al-Uzma
    translit: Kanīsat madīnat Allāh Anṭākiyah al-ʻuẓmá
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1385AsadRustam.KanisatAntakiya
  sources:
    - work: openiti
      at: 1385AsadRustam.KanisatAntakiya
      for:
        - name
        - author
  review:
    status: model-labelled
