- id: kashf-al-asrar-al-bukhari
  name:
    ar: كشف الأسرار عن أصول فخر الإسلام البزدوي
    en: Kashf al-Asrar
    translit: Kashf al-asrār ʻan uṣūl Fakhr al-Islām al-Bazdawī
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - كشف الأسرار
    popular-name:
      - كشف الأسرار شرح أصول البزدوي
  editions:
    - shamela: 9062
      publisher: شركة الصحافة العثمانية
      place: إسطنبول
      year: 1308/1890
      volumes: 4
  relations:
    commentary-on:
      - usul-al-bazdawi
  ids:
    openiti: 0730IbnAhmadCalaDinBukhari.KashfAsrar
  sources:
    - work: hadiyya
      at: 1/581
      for:
        - author
    - work: kahhala
      at: 5/242
      for:
        - author
  review:
    status: model-labelled
