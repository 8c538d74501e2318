- id: lisan-al-hukkam
  name:
    ar: لسان الحكام
    en: Lisan al-Hukkam
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    full-title:
      - لسان الحكام في معرفة الأحكام
  editions:
    - shamela: 6179
      publisher: البابي الحلبي
      place: القاهرة
      year: 1393/1973
  ids:
    openiti: 0882LisanDinIbnShihnaHalabi.LisanHukkam
  sources:
    - work: kashf
      at: 2/1549
      for:
        - name
        - author
    - work: hadiyya
      at: 1/21
      for:
        - name
        - author
    - work: kahhala
      at: 1/96
      for:
        - name
        - author
  review:
    status: model-labelled
