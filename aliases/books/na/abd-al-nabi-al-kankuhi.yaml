- id: sunan-al-huda
  name:
    ar: سنن الهدى في متابعة المصطفى
    en: Sunan al-Huda fi Mutaba'at al-Mustafa
    translit: Sunan al-hudá fī mutābaʻat al-Muṣṭafá
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/199
      for:
        - name
        - author
  review:
    status: model-labelled
