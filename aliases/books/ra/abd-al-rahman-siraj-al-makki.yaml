- id: daw-al-siraj-ala-jawab-al-muhtaj
  name:
    ar: ضوء السراج على جواب المحتاج
    en: Daw al-Siraj ala Jawab al-Muhtaj
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 5/149
      for:
        - name
        - author
    - work: hadiyya
      at: 1/558
      for:
        - name
        - author
    - work: idah
      at: 2/74
      for:
        - name
        - author
  review:
    status: model-labelled
