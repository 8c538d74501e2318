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
      editor: علي الضباع
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1373/1954
  relations:
    commentary-on:
      - al-shatibiyya
  ids:
    openiti: 0801IbnCuthmanIbnQasihBaghdadiCudhri.SirajQari
  sources:
    - work: kashf
      at: 1/647
      for:
        - author
    - work: hadiyya
      at: 1/727
      for:
        - name
        - author
    - work: kahhala
      at: 7/148
      for:
        - author
  review:
    status: model-labelled
