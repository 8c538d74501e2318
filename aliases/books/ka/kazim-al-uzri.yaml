- id: diwan-al-uzri
  name:
    ar: ديوان الأزري
    en: Diwan al-Uzri
    translit: Dīwān al-Uzrī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1211KazimUzri.DiwanUzri
  sources:
    - work: openiti
      at: 1211KazimUzri.DiwanUzri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uzriyya-li-al-uzri
  name:
    ar: الأزرية للأزري
    en: al-Uzriyya li-l-Uzri
    translit: al-Uzrīyah lil-Uzrī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1211KazimUzri.Uzriyya
  sources:
    - work: openiti
      at: 1211KazimUzri.Uzriyya
      for:
        - name
        - author
  review:
    status: model-labelled
