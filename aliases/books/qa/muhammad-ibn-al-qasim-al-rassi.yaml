- id: al-hijra-wa-al-wasiyya
  name:
    ar: الهجرة والوصية
    en: al-Hijra wa-l-Wasiyya
    translit: al-Hijrah wa-al-waṣīyah
  genres:
    - piety
  prominence: 1
  ids:
    openiti: 0284MuhammadIbnQasimRassi.HijraWaWasiyya
  sources:
    - work: openiti
      at: 0284MuhammadIbnQasimRassi.HijraWaWasiyya
      for:
        - name
        - author
  review:
    status: model-labelled
