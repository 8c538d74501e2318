- id: asr-al-suryan-al-dhahabi
  name:
    ar: عصر السريان الذهبي
    en: Asr al-Suryan al-Dhahabi
    translit: ʻAṣr al-Suryān al-dhahabī
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1375FilibDiTarrazi.CasrSuryanDhahabi
  sources:
    - work: openiti
      at: 1375FilibDiTarrazi.CasrSuryanDhahabi
      for:
        - name
        - author
  review:
    status: model-labelled
