- id: tuhfat-al-mushtaq
  name:
    ar: تحفة المشتاق إلى شرح أبيات المولى إسحق
    en: Tuhfat al-Mushtaq
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 662
  ids:
    openiti: 1221IbnAhmadSayyaghi.TuhfatMushtaq
  sources:
    - work: openiti
      at: 1221IbnAhmadSayyaghi.TuhfatMushtaq
      for:
        - author
    - work: shamela
      at: "662"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-nadir
  name:
    ar: الروض النضير شرح مجموع الفقه الكبير
    en: al-Rawd al-Nadir
  genres:
    - zaydi-fiqh
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - musnad-zayd
  sources:
    - work: kahhala
      at: 3/308
      for:
        - author
  review:
    status: model-labelled
