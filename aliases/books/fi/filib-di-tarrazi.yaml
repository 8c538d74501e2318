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

- id: tarikh-al-sihafa-al-arabiyya
  name:
    ar: تاريخ الصحافة العربية
    en: Tarikh al-Sihafa al-Arabiyya
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1375FilibDiTarrazi.TarikhSahafaCarabiyya
  sources:
    - work: openiti
      at: 1375FilibDiTarrazi.TarikhSahafaCarabiyya
      for:
        - name
        - author
  review:
    status: model-labelled
