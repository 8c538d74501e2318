- id: al-rawd-al-murbi
  name:
    ar: الروض المربع شرح زاد المستقنع
    en: al-Rawd al-Murbi
    translit: al-Rawḍ al-murbiʻ sharḥ Zād al-mustaqniʻ
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - الروض المربع
  editions:
    - shamela: 147658
      publisher: ركائز
      canonical: true
      reason: A critical edition, and the fullest text among the rows.
    - shamela: 1679
      publisher: المؤيد والرسالة
  relations:
    commentary-on:
      - zad-al-mustaqni
  ids:
    openiti: 1051IbnYunusBuhutiHanbali.RawdMurbic
  review:
    status: model-labelled

- id: kashshaf-al-qina
  name:
    ar: كشاف القناع عن متن الإقناع
    en: Kashshaf al-Qina
    translit: Kashshāf al-qināʻ ʻan matn al-Iqnāʻ
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - كشاف القناع
  editions:
    - shamela: 21642
      editor: مصيلحي
      canonical: true
      reason: The six-volume printing whose volume and page numbers are usually cited.
    - shamela: 622
      publisher: وزارة العدل
  relations:
    commentary-on:
      - al-iqna-al-hajjawi
  ids:
    openiti: 1051IbnYunusBuhutiHanbali.KashshafQinac
  review:
    status: model-labelled

- id: sharh-muntaha-al-iradat
  name:
    ar: شرح منتهى الإرادات
    en: Sharh Muntaha al-Iradat
    translit: Sharḥ Muntahá al-irādāt
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - دقائق أولي النهى
      - شرح المنتهى
    full-title:
      - دقائق أولي النهى لشرح المنتهى
  editions:
    - shamela: 21693
      publisher: عالم الكتب
  relations:
    commentary-on:
      - muntaha-al-iradat
  ids:
    openiti: 1051IbnYunusBuhutiHanbali.SharhMuntahaIradat
  review:
    status: model-labelled

- id: umdat-al-talib-al-buhuti
  name:
    ar: عمدة الطالب لنيل المآرب
    en: Umdat al-Talib
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - عمدة الطالب
  editions:
    - shamela: 14386
  ids:
    openiti: 1051IbnYunusBuhutiHanbali.CumdatTalib
  review:
    status: model-labelled

- id: al-minah-al-shafiyat
  name:
    ar: المنح الشافيات بشرح مفردات الإمام أحمد
    en: al-Minah al-Shafiyat
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 6538
  ids:
    openiti: 1051IbnYunusBuhutiHanbali.MinahShafiyat
  review:
    status: model-labelled
