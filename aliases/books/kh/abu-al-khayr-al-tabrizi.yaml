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
  ids:
    openiti: 0636IbnAbiMucammarAbuKhayrTabrizi.NasihaLiRaci
  review:
    status: model-labelled
