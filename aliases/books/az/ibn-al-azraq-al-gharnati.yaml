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
      volumes: 1
  ids:
    openiti: 0896IbnCaliIbnAzraqGharnati.BadaicSilk
  sources:
    - work: idah
      at: 1/170
      for:
        - name
        - author
    - work: hadiyya
      at: 2/217
      for:
        - name
        - author
    - work: kahhala
      at: 11/43
      for:
        - name
        - author
  review:
    status: model-labelled
