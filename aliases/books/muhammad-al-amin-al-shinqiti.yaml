- id: adwa-al-bayan
  name:
    ar: أضواء البيان في إيضاح القرآن بالقرآن
    en: Adwa al-Bayan
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - أضواء البيان
    popular-name:
      - تفسير الشنقيطي
  editions:
    - shamela: 22918
      publisher: الفكر
      canonical: true
      reason: The fuller text of the two rows.
    - shamela: 20766
      publisher: عطاءات العلم
  review:
    status: model-labelled

- id: mudhakkirat-usul-al-fiqh
  name:
    ar: مذكرة أصول الفقه على روضة الناظر
    en: Mudhakkirat Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - مذكرة أصول الفقه
    popular-name:
      - مذكرة الشنقيطي
  editions:
    - shamela: 282
      publisher: عطاءات العلم
      canonical: true
      reason: The text edited for the author's collected works.
    - shamela: 9885
      publisher: مكتبة العلوم والحكم
  relations:
    commentary-on:
      - rawdat-al-nazir
  review:
    status: model-labelled

- id: daf-iham-al-idtirab
  name:
    ar: دفع إيهام الاضطراب عن آيات الكتاب
    en: Daf Iham al-Idtirab
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - دفع إيهام الاضطراب
  editions:
    - shamela: 281
      publisher: عطاءات العلم
      canonical: true
      reason: The text edited for the author's collected works.
    - shamela: 18007
      publisher: مكتبة ابن تيمية
  review:
    status: model-labelled

- id: al-adhb-al-namir
  name:
    ar: العذب النمير من مجالس الشنقيطي في التفسير
    en: al-Adhb al-Namir
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - العذب النمير
  editions:
    - shamela: 96296
  review:
    status: model-labelled

- id: nathr-al-wurud
  name:
    ar: نثر الورود شرح مراقي السعود
    en: Nathr al-Wurud
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 283
  relations:
    commentary-on:
      - maraqi-al-suud
  review:
    status: model-labelled
