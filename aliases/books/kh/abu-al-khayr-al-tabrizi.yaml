- id: al-nasiha-li-al-rai-wa-al-raiyya
  name:
    ar: النصيحة للراعي والرعية
    en: al-Nasiha li-l-Ra'i wa-l-Ra'iyya
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 12847
      editor: أبو الزهراء عبيد الله الأثري
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1411/1991
  ids:
    openiti: 0636IbnAbiMucammarAbuKhayrTabrizi.NasihaLiRaci
  sources:
    - work: openiti
      at: 0636IbnAbiMucammarAbuKhayrTabrizi.NasihaLiRaci
      for:
        - author
    - work: shamela
      at: "12847"
      for:
        - name
        - author
  review:
    status: model-labelled
