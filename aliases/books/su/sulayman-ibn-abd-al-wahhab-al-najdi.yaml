- id: al-sawaiq-al-ilahiyya
  name:
    ar: الصواعق الإلهية
    en: al-Sawa'iq al-Ilahiyya
    translit: al-Ṣawāʻiq al-ilāhīyah
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 1210SulaymanAkhIbnCabdWahhab.SawaciqIlahiyya
  sources:
    - work: openiti
      at: 1210SulaymanAkhIbnCabdWahhab.SawaciqIlahiyya
      for:
        - name
        - author
  review:
    status: model-labelled
