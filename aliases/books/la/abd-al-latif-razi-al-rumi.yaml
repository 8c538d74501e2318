- id: al-durr-al-maknun-fi-al-fulk-al-mashhun
  name:
    ar: الدر المكنون في الفلك المشحون
    en: al-Durr al-Maknun fi al-Fulk al-Mashhun
  language: ota
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 6/12
      for:
        - name
        - author
    - work: hadiyya
      at: 1/618
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/448
      for:
        - name
        - author
  review:
    status: model-labelled
