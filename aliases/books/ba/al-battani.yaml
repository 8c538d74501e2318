- id: al-zij-al-sabi
  name:
    ar: الزيج الصابئ
    en: al-Zij al-Sabi
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    popular-name:
      - زيج البتاني
    english-gloss:
      - The Sabian Tables
  editions:
    - shamela: 452
  ids:
    openiti: 0317IbnJabirBattani.Zij
  sources:
    - work: kashf
      at: 2/970
      for:
        - name
        - author
    - work: hadiyya
      at: 2/31
      for:
        - name
        - author
    - work: kahhala
      at: 9/144
      for:
        - author
    - work: ibn-al-nadim
      at: "338"
      for:
        - author
  review:
    status: model-labelled
