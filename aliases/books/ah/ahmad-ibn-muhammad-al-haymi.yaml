- id: itr-nasim-al-saba
  name:
    ar: عطر نسيم الصبا
    en: Itr Nasim al-Saba
    translit: ʻIṭr Nasīm al-ṣabā
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1151ShihabDinAhmadHaymiKawkabani.CitrNasimSaba
  sources:
    - work: hadiyya
      at: 1/173
      for:
        - name
        - author
    - work: openiti
      at: 1151ShihabDinAhmadHaymiKawkabani.CitrNasimSaba
      for:
        - name
        - author
  review:
    status: model-labelled
