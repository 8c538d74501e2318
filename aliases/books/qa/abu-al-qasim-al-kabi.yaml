- id: qabul-al-akhbar
  name:
    ar: قبول الأخبار ومعرفة الرجال
    en: Qabul al-Akhbar wa-Ma'rifat al-Rijal
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - قبول الأخبار
  editions:
    - shamela: 14538
      editor: أبو عمرو الحسيني بن عمر بن عبد الرحيم
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2000
      volumes: 2
  ids:
    openiti: 0319AbuQasimKacbi.QubulAkhbar
  sources:
    - work: hadiyya
      at: 1/444
      for:
        - author
  review:
    status: model-labelled

- id: kitab-al-maqalat
  name:
    ar: كتاب المقالات
    en: Kitab al-Maqalat
  genres:
    - sects
  prominence: 2
  sources:
    - work: kahhala
      at: 6/31
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awail-al-adilla
  name:
    ar: أوائل الأدلة في أصول الدين
    en: Awa'il al-Adilla fi Usul al-Din
    translit: Awāʼil al-adillah fī uṣūl al-dīn
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/200
      for:
        - name
        - author
    - work: hadiyya
      at: 1/444
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-asma-wa-l-ahkam-abu-al-qasim-al-kabi
  name:
    ar: كتاب الأسماء والأحكام لأبي القاسم الكعبي
    en: Kitab al-Asma wa-l-Ahkam li-Abi al-Qasim al-Ka'bi
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/444
      for:
        - name
        - author
    - work: kashf
      at: 2/1391
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mahasin-al-tahir
  name:
    ar: محاسن آل طاهر
    en: Mahasin Al Tahir
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/444
      for:
        - name
        - author
    - work: kashf
      at: 2/1608
      for:
        - name
        - author
  review:
    status: model-labelled
