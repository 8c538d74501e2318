- id: fadail-laylat-al-nisf-min-shaban-li-salim-al-sanhuri
  name:
    ar: فضائل ليلة النصف من شعبان لسالم السنهوري
    en: Fada'il Laylat al-Nisf min Sha'ban li-Salim al-Sanhuri
    translit: Faḍāʼil laylat al-niṣf min Shaʻbān li-Sālim al-Sanhūrī
  genres:
    - piety
  prominence: 1
  ids:
    openiti: 1015SalimSanhuri.FadailLaylatNisfShacban
  sources:
    - work: openiti
      at: 1015SalimSanhuri.FadailLaylatNisfShacban
      for:
        - name
        - author
  review:
    status: model-labelled
