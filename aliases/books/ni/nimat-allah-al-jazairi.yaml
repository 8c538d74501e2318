- id: al-anwar-al-numaniyya
  name:
    ar: الأنوار النعمانية
    en: al-Anwar al-Nu'maniyya
  genres:
    - compendia
  prominence: 2
  sources:
    - work: idah
      at: 1/147
      for:
        - name
        - author
    - work: hadiyya
      at: 2/497
      for:
        - name
        - author
    - work: kahhala
      at: 13/110
      for:
        - name
        - author
  review:
    status: model-labelled
