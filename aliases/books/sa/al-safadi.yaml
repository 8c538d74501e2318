- id: al-wafi-bi-al-wafayat
  name:
    ar: الوافي بالوفيات
    en: al-Wafi bi-al-Wafayat
    translit: al-Wāfī bi-al-wafayāt
  genres:
    - biography
  prominence: 4
  aliases:
    english-gloss:
      - The Complete Book of Obituaries
      - The Comprehensive Book of Deaths
  editions:
    - shamela: 6677
  ids:
    openiti: 0764Safadi.WafiBiWafayat
  review:
    status: model-labelled

- id: ayan-al-asr
  name:
    ar: أعيان العصر وأعوان النصر
    en: A'yan al-Asr
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - أعيان العصر
  editions:
    - shamela: 131
      publisher: دار الفكر المعاصر
  review:
    status: model-labelled

- id: al-shuur-bi-al-ur
  name:
    ar: الشعور بالعور
    en: al-Shu'ur bi-l-Ur
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 6939
      editor: عبد الرزاق حسين
      publisher: دار عمار
  ids:
    openiti: 0764Safadi.ShucurBiCur
  review:
    status: model-labelled

- id: tashih-al-tashif-wa-tahrir-al-tahrif
  name:
    ar: تصحيح التصحيف وتحرير التحريف
    en: Tashih al-Tashif wa-Tahrir al-Tahrif
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 31370
      editor: السيد الشرقاوي
      publisher: مكتبة الخانجي
  ids:
    openiti: 0764Safadi.TashihTashif
  review:
    status: model-labelled

- id: tawshi-al-tawshih
  name:
    ar: توشيع التوشيح
    en: Tawshi al-Tawshih
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5409
  ids:
    openiti: 0764Safadi.TawshicTawshih
  review:
    status: model-labelled

- id: kashf-al-hal-fi-wasf-al-khal
  name:
    ar: كشف الحال في وصف الخال
    en: Kashf al-Hal fi Wasf al-Khal
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5393
  ids:
    openiti: 0764Safadi.KashfHal
  review:
    status: model-labelled

- id: lawat-al-shaki-wa-damat-al-baki
  name:
    ar: لوعة الشاكي ودمعة الباكي
    en: Law'at al-Shaki wa-Dam'at al-Baki
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37494
      publisher: المطبعة الرحمانية
  ids:
    openiti: 0764Safadi.LawcatShaki
  review:
    status: model-labelled

- id: nusrat-al-thair-ala-al-mathal-al-sair
  name:
    ar: نصرة الثائر على المثل السائر
    en: Nusrat al-Tha'ir ala al-Mathal al-Sa'ir
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 514
  relations:
    study-of:
      - al-mathal-al-sair
  ids:
    openiti: 0764Safadi.NusratThair
  review:
    status: model-labelled

- id: nakt-al-himyan-fi-nukat-al-umyan
  name:
    ar: نكت الهميان في نكت العميان
    en: Nakt al-Himyan fi Nukat al-Umyan
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - نكت الهميان
  editions:
    - shamela: 28182
      publisher: دار الكتب العلمية
  ids:
    openiti: 0764Safadi.NaktHimyan
  review:
    status: model-labelled
