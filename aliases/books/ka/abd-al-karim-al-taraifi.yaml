- id: abkar-al-afkar-fi-madh-al-nabi-al-mukhtar
  name:
    ar: أبكار الأفكار في مدح النبي المختار
    en: Abkar al-Afkar fi Madh al-Nabi al-Mukhtar
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 5/316
      for:
        - name
        - author
    - work: hadiyya
      at: 1/611
      for:
        - name
        - author
  review:
    status: model-labelled
