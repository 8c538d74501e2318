- id: maqalat-al-islamiyyin
  name:
    ar: مقالات الإسلاميين واختلاف المصلين
    en: Maqalat al-Islamiyyin
  genres:
    - sects
  prominence: 4
  aliases:
    short-title:
      - مقالات الإسلاميين
  editions:
    - shamela: 37614
      editor: ريتر
      canonical: true
      reason: Ritter's critical edition, whose pages are usually cited.
    - shamela: 4137
      editor: زرزور
  review:
    status: model-labelled

- id: al-ibana-al-ashari
  name:
    ar: الإبانة عن أصول الديانة
    en: al-Ibana an Usul al-Diyana
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - الإبانة
    english-title:
      - The Elucidation of Islam's Foundation
  editions:
    - shamela: 8178
      editor: فوقية حسين محمود
      canonical: true
      reason: A widely cited edition.
    - shamela: 911
      editor: العصيمي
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
  review:
    status: model-labelled

- id: al-luma-al-ashari
  name:
    ar: اللمع في الرد على أهل الزيغ والبدع
    en: al-Luma fi al-Radd ala Ahl al-Zaygh wa al-Bida
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - اللمع
  review:
    status: model-labelled
