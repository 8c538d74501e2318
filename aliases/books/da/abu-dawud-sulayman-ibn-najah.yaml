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
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      year: 1423/2002
      volumes: 5
  ids:
    openiti: 0496IbnNajahAndalusi.MukhtasarTabyin
  sources:
    - work: openiti
      at: 0496IbnNajahAndalusi.MukhtasarTabyin
      for:
        - author
    - work: shamela
      at: "29988"
      for:
        - name
        - author
  review:
    status: model-labelled
