- id: al-namir-wa-al-thalab
  name:
    ar: النمر والثعلب
    en: al-Namir wa-l-Tha'lab
    translit: al-Namir wa-al-thaʻlab
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/411
      for:
        - name
        - author
    - work: kahhala
      at: 4/286
      for:
        - name
        - author
    - work: tdv
      at: sehl-b-harun
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadbir-al-mulk-wa-al-siyasa
  name:
    ar: تدبير الملك والسياسة
    en: Tadbir al-Mulk wa-l-Siyasa
    translit: Tadbīr al-mulk wa-al-siyāsah
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/411
      for:
        - name
        - author
    - work: kahhala
      at: 4/286
      for:
        - name
        - author
  review:
    status: model-labelled
