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
      publisher: دار الكتاب الإسلامي
  relations:
    commentary-on:
      - usul-al-bazdawi
  ids:
    openiti: 0730IbnAhmadCalaDinBukhari.KashfAsrar
  review:
    status: model-labelled
