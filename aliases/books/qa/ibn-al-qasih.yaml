- id: siraj-al-qari
  name:
    ar: سراج القارئ المبتدي وتذكار المقرئ المنتهي
    en: Siraj al-Qari
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - سراج القارئ
  editions:
    - shamela: 95577
  relations:
    commentary-on:
      - al-shatibiyya
  ids:
    openiti: 0801IbnCuthmanIbnQasihBaghdadiCudhri.SirajQari
  review:
    status: model-labelled
