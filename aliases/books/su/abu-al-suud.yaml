- id: tafsir-abi-al-suud
  name:
    ar: إرشاد العقل السليم إلى مزايا الكتاب الكريم
    en: Irshad al-Aql al-Salim
    translit: Irshād al-ʻaql al-salīm ilá mazāyā al-Kitāb al-karīm
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - إرشاد العقل السليم
    popular-name:
      - تفسير أبي السعود
    english-gloss:
      - Guiding the Sound Mind to the Merits of the Noble Book
  translations:
    - language: tr
      title: Ebussuûd Tefsiri
  editions:
    - shamela: 1429
      publisher: دار إحياء التراث العربي
      place: بيروت
  ids:
    openiti: 0982IbnMuhammadAbuSucud.IrshadCaqlSalim
  sources:
    - work: kashf
      at: 1/65
      for:
        - name
        - author
    - work: hadiyya
      at: 2/253
      for:
        - name
        - author
    - work: kahhala
      at: 11/301
      for:
        - name
        - author
    - work: fihrist
      at: work_4614
      for:
        - author
  review:
    status: model-labelled
