- id: muntaqa-min-hadith-al-jassas-wa-al-hinnai
  name:
    ar: منتقى من حديث الجصاص والحنائي
    en: Muntaqa min Hadith al-Jassas wa-l-Hinna'i
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21703
  ids:
    openiti: 0668IbnCabdDaimZaynDinMuqaddasi.MuntaqaMinHadithJassas
  sources:
    - work: openiti
      at: 0668IbnCabdDaimZaynDinMuqaddasi.MuntaqaMinHadithJassas
      for:
        - author
    - work: shamela
      at: "21703"
      for:
        - name
        - author
  review:
    status: model-labelled
