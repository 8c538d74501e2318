- id: al-wathaiq-wa-l-uhud
  name:
    ar: الوثائق والعهود
    en: al-Watha'iq wa-l-Uhud
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/54
      for:
        - name
        - author
    - work: hadiyya
      at: 1/233
      for:
        - name
        - author
  review:
    status: model-labelled
