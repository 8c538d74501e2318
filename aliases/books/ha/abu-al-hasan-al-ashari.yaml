- id: maqalat-al-islamiyyin
  name:
    ar: مقالات الإسلاميين واختلاف المصلين
    en: Maqalat al-Islamiyyin
    translit: Maqālāt al-Islāmīyīn wa-ikhtilāf al-muṣallīn
  genres:
    - sects
  prominence: 4
  aliases:
    short-title:
      - مقالات الإسلاميين
    english-gloss:
      - The Doctrines of the Muslims
      - Theological Opinions of the Muslims
  translations:
    - language: de
      title: Die dogmatischen Lehren der Anhänger des Islam
    - language: tr
      title: İlk Dönem İslam Mezhepleri
  editions:
    - shamela: 37614
      editor: ريتر
      canonical: true
      reason: Ritter's critical edition, whose pages are usually cited.
    - shamela: 4137
      editor: زرزور
      publisher: المكتبة العصرية
  ids:
    openiti: 0324Ashcari.MaqalatIslamiyyin
  review:
    status: model-labelled

- id: al-ibana-al-ashari
  name:
    ar: الإبانة عن أصول الديانة
    en: al-Ibana an Usul al-Diyana
    translit: al-Ibānah ʻan uṣūl al-diyānah
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - الإبانة
    english-title:
      - The Elucidation of Islam's Foundation
    english-gloss:
      - The Elucidation of the Foundations of Religion
  editions:
    - shamela: 8178
      editor: فوقية حسين محمود
      publisher: دار الأنصار
      canonical: true
      reason: A widely cited edition.
    - shamela: 911
      editor: العصيمي
  ids:
    openiti: 0324Ashcari.Ibana
  review:
    status: model-labelled

- id: risala-ila-ahl-al-thaghr
  name:
    ar: رسالة إلى أهل الثغر
    en: Risala ila Ahl al-Thaghr
  genres:
    - creed
  prominence: 2
  aliases:
    full-title:
      - رسالة إلى أهل الثغر بباب الأبواب
  editions:
    - shamela: 11214
      editor: عبد الله شاكر محمد الجنيدي
      publisher: عمادة البحث العلمي بالجامعة الإسلامية
  ids:
    openiti: 0324Ashcari.RisalaIlaAhlThughr
  review:
    status: model-labelled

- id: al-luma-al-ashari
  name:
    ar: اللمع في الرد على أهل الزيغ والبدع
    en: al-Luma fi al-Radd ala Ahl al-Zaygh wa al-Bida
    translit: al-Lumaʻ fī al-radd ʻalá ahl al-zaygh wa-al-bidaʻ
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - اللمع
    english-title:
      - The Theology of al-Ash'ari
  ids:
    openiti: 0324Ashcari.LamcFiRadd
  review:
    status: model-labelled
