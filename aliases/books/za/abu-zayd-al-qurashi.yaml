- id: jamharat-ashar-al-arab
  name:
    ar: جمهرة أشعار العرب
    en: Jamharat Ash'ar al-Arab
    translit: Jamharat ashʻār al-ʻArab
  genres:
    - poetry
  prominence: 3
  editions:
    - shamela: 1487
      editor: علي محمد البجاوي
      publisher: دار نهضة مصر
  ids:
    openiti: 0170AbuZaydQurashi.JamharatAshcarCarab
  sources:
    - work: hadiyya
      at: 2/8
      for:
        - name
        - author
    - work: kahhala
      at: 9/281
      for:
        - name
        - author
  review:
    status: model-labelled
