- id: mukhtasar-al-tabyin
  name:
    ar: مختصر التبيين لهجاء التنزيل
    en: Mukhtasar al-Tabyin
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - مختصر التبيين
  editions:
    - shamela: 29988
      publisher: مجمع الملك فهد
  ids:
    openiti: 0496IbnNajahAndalusi.MukhtasarTabyin
  review:
    status: model-labelled
