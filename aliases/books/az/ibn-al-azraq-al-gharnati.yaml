- id: badai-al-silk
  name:
    ar: بدائع السلك في طبائع الملك
    en: Bada'i al-Silk
  genres:
    - governance
  prominence: 2
  aliases:
    short-title:
      - بدائع السلك
  editions:
    - shamela: 7236
      editor: علي سامي النشار
      publisher: وزارة الإعلام
  ids:
    openiti: 0896IbnCaliIbnAzraqGharnati.BadaicSilk
  review:
    status: model-labelled
