- id: al-tiraz-al-mudhhab-fi-bayan-mana-al-madhhab
  name:
    ar: الطراز المذهب في بيان معنى المذهب
    en: al-Tiraz al-Mudhhab fi Bayan Ma'na al-Madhhab
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 9/60
      for:
        - name
        - author
    - work: hadiyya
      at: 2/339
      for:
        - name
        - author
    - work: idah
      at: 2/82
      for:
        - name
        - author
  review:
    status: model-labelled
