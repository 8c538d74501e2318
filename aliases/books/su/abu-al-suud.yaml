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

- id: marudat-li-al-imadi
  name:
    ar: معروضات للعمادي
    en: Ma'rudat li-l-Imadi
    translit: Maʻrūḍāt lil-ʻImādī
  language: ota
  genres:
    - fatwas
  prominence: 2
  sources:
    - work: fihrist
      at: work_4153
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hasm-al-khilaf
  name:
    ar: حسم الخلاف في المسح على الخفاف
    en: Hasm al-Khilaf fi al-Mash ala al-Khifaf
    translit: Ḥasm al-khilāf fī al-masḥ ʻalá al-khifāf
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/665
      for:
        - name
        - author
    - work: hadiyya
      at: 2/254
      for:
        - author
  review:
    status: model-labelled

- id: mawqif-al-uqul
  name:
    ar: موقف العقول في وقف المنقول
    en: Mawqif al-Uqul fi Waqf al-Manqul
    translit: Mawqif al-ʻuqūl fī waqf al-manqūl
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1910
      for:
        - name
        - author
    - work: hadiyya
      at: 2/254
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bidaat-al-qadi-fi-al-sukuk
  name:
    ar: بضاعة القاضي في الصكوك
    en: Bida'at al-Qadi fi al-Sukuk
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/253
      for:
        - name
        - author
    - work: kashf
      at: 1/247
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thawaqib-al-anzar-fi-awail-manar-al-anwar
  name:
    ar: ثواقب الأنظار في أوائل منار الأنوار
    en: Thawaqib al-Anzar fi Awa'il Manar al-Anwar
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - manar-al-anwar
  sources:
    - work: hadiyya
      at: 2/253
      for:
        - name
        - author
  review:
    status: model-labelled
