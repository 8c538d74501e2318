- id: al-hafawat-al-nadira
  name:
    ar: الهفوات النادرة
    en: al-Hafawat al-Nadira
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 5363
      editor: صالح الأشتر
      publisher: مجمع اللغة العربية
      place: دمشق
      volumes: 1
  ids:
    openiti: 0480IbnHilalSabi.HafawatNadira
  sources:
    - work: kashf
      at: 2/2045
      for:
        - author
    - work: hadiyya
      at: 2/75
      for:
        - name
        - author
    - work: zirikli
      at: غرس النعمة الصابئ
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-rabi-ghars-al-nima-al-sabi
  name:
    ar: كتاب الربيع لغرس النعمة الصابئ
    en: Kitab al-Rabi li-Ghars al-Ni'ma al-Sabi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 12/93
      for:
        - name
        - author
    - work: kashf
      at: 2/1419
      for:
        - name
        - author
  review:
    status: model-labelled
