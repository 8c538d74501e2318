- id: takhlis-al-ibriz
  name:
    ar: تخليص الإبريز في تلخيص باريز
    en: Takhlis al-Ibriz
    translit: Takhlīṣ al-ibrīz fī talkhīṣ Bārīz
  genres:
    - geography
    - literature
  prominence: 3
  aliases:
    short-title:
      - تخليص الإبريز
    english-title:
      - An Imam in Paris
    english-gloss:
      - The Extraction of Pure Gold in the Abridgement of Paris
  translations:
    - language: fr
      title: L'Or de Paris
    - language: de
      title: Ein Muslim entdeckt Europa
    - language: tr
      title: Paris Gözlemleri
  sources:
    - work: idah
      at: 1/270
      for:
        - name
        - author
    - work: hadiyya
      at: 1/370
      for:
        - author
  review:
    status: model-labelled

- id: nihayat-al-ijaz-al-tahtawi
  name:
    ar: نهاية الإيجاز في سيرة ساكن الحجاز
    en: Nihayat al-Ijaz fi Sirat Sakin al-Hijaz
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 1515
      publisher: دار الذخائر
      place: القاهرة
      year: 1419
  ids:
    openiti: 1290RifacaTahtawi.NihayatIjaz
  sources:
    - work: hadiyya
      at: 1/370
      for:
        - name
        - author
    - work: kahhala
      at: 4/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manahij-al-albab-al-misriyya
  name:
    ar: مناهج الألباب المصرية
    en: Manahij al-Albab al-Misriyya
  genres:
    - general
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/370
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-murshid-al-amin-li-al-banat-wa-al-banin
  name:
    ar: المرشد الأمين للبنات والبنين
    en: al-Murshid al-Amin li-l-Banat wa-l-Banin
  genres:
    - general
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/370
      for:
        - name
        - author
  review:
    status: model-labelled
