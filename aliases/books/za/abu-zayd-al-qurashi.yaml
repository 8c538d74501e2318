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
  ids:
    openiti: 0170AbuZaydQurashi.JamharatAshcarCarab
  review:
    status: model-labelled
