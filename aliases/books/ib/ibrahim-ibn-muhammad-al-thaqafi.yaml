- id: al-gharat-li-ibrahim-ibn-muhammad-al-thaqafi
  name:
    ar: الغارات لإبراهيم بن محمد الثقفي
    en: al-Gharat li-Ibrahim ibn Muhammad al-Thaqafi
    translit: al-Ghārāt li-Ibrāhīm ibn Muḥammad al-Thaqafī
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0283AbuIshaqThaqafi.Gharat
  sources:
    - work: openiti
      at: 0283AbuIshaqThaqafi.Gharat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-imama-li-ibrahim-ibn-muhammad-al-thaqafi
  name:
    ar: الإمامة لإبراهيم بن محمد الثقفي
    en: al-Imama li-Ibrahim ibn Muhammad al-Thaqafi
    translit: al-Imāmah li-Ibrāhīm ibn Muḥammad al-Thaqafī
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/4
      for:
        - name
        - author
    - work: idah
      at: 2/272
      for:
        - name
        - author
    - work: kahhala
      at: 1/95
      for:
        - name
        - author
  review:
    status: model-labelled
