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

- id: fakihat-al-majalis
  name:
    ar: فاكهة المجالس
    en: Fakihat al-Majalis
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/97
      for:
        - name
        - author
    - work: kashf
      at: 2/1216
      for:
        - name
        - author
    - work: fihrist
      at: work_3253
      for:
        - name
        - author
  review:
    status: model-labelled
