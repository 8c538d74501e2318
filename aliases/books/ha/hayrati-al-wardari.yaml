- id: diwan-al-wardari
  name:
    ar: ديوان الوارداري
    en: Diwan al-Wardari
    translit: Dīwān al-Wārdārī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: hayreti
      for:
        - name
        - author
  review:
    status: model-labelled
