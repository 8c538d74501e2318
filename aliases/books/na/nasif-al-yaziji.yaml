- id: majma-al-bahrayn-al-yaziji
  name:
    ar: مجمع البحرين
    en: Majma al-Bahrayn
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - مقامات اليازجي
  editions:
    - shamela: 189
      publisher: المطبعة الأدبية
      place: بيروت
      year: 1302/1885
      volumes: 1
  ids:
    openiti: 1287NasifNasraniYaziji.MajmacBahrayn
  sources:
    - work: hadiyya
      at: 2/488
      for:
        - name
        - author
    - work: kahhala
      at: 13/73
      for:
        - name
        - author
  review:
    status: model-labelled
