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
  ids:
    openiti: 0685IbnCibri.TarikhMukhtasarDuwal
  review:
    status: model-labelled
