- id: tarikh-mukhtasar-al-duwal
  name:
    ar: تاريخ مختصر الدول
    en: Tarikh Mukhtasar al-Duwal
    translit: Tārīkh mukhtaṣar al-duwal
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - مختصر الدول
    english-gloss:
      - A Short History of the Dynasties
      - Historia Compendiosa Dynastiarum
  editions:
    - shamela: 12348
      editor: أنطون صالحاني اليسوعي
      publisher: دار الشرق
      place: بيروت
      year: 1992 CE
  ids:
    openiti: 0685IbnCibri.TarikhMukhtasarDuwal
  sources:
    - work: hadiyya
      at: 1/812
      for:
        - author
    - work: kahhala
      at: 8/39
      for:
        - author
  review:
    status: model-labelled
