- id: al-asr-al-jadid
  name:
    ar: العصر الجديد
    en: al-Asr al-Jadid
    translit: al-ʻAṣr al-jadīd
  genres:
    - poetry
  prominence: 1
  sources:
    - work: idah
      at: 2/101
      for:
        - name
        - author
    - work: kahhala
      at: 4/116
      for:
        - name
        - author
  review:
    status: model-labelled
