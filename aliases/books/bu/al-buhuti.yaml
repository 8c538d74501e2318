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
      editor: خالد بن علي المشيقح وعبد العزيز بن عدنان العيدان وأنس بن عادل اليتامي
      publisher: دار ركائز
      place: الكويت
      year: 1438
      volumes: 3
      canonical: true
      reason: A critical edition, and the fullest text among the rows.
    - shamela: 1679
      editor: عبد الرحمن بن ناصر السعدي
      publisher: دار المؤيد
      place: الرياض
      year: 1417/1996
  relations:
    commentary-on:
      - zad-al-mustaqni
  ids:
    openiti: 1051IbnYunusBuhutiHanbali.RawdMurbic
  sources:
    - work: kahhala
      at: 13/22
      for:
        - name
        - author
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
      editor: هلال مصيلحي مصطفى هلال
      publisher: مكتبة النصر الحديثة
      place: الرياض
      year: 1388/1968
      volumes: 6
      canonical: true
      reason: The six-volume printing whose volume and page numbers are usually cited.
    - shamela: 622
      publisher: وزارة العدل
      year: 1421-1429/2000-2008
  relations:
    commentary-on:
      - al-iqna-al-hajjawi
  ids:
    openiti: 1051IbnYunusBuhutiHanbali.KashshafQinac
  sources:
    - work: idah
      at: 2/353
      for:
        - author
    - work: hadiyya
      at: 2/476
      for:
        - author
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
      place: بيروت
      year: 1414/1993
      volumes: 3
  relations:
    commentary-on:
      - muntaha-al-iradat
  ids:
    openiti: 1051IbnYunusBuhutiHanbali.SharhMuntahaIradat
  sources:
    - work: hadiyya
      at: 2/476
      for:
        - author
    - work: fihrist
      at: work_10032
      for:
        - author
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
      editor: مطلق بن جاسر بن مطلق الفارس الجاسر
      publisher: مؤسسة الجديد النافع
      place: الكويت
      year: 1431/2010
  ids:
    openiti: 1051IbnYunusBuhutiHanbali.CumdatTalib
  sources:
    - work: idah
      at: 2/122
      for:
        - name
        - author
    - work: hadiyya
      at: 2/476
      for:
        - name
        - author
    - work: kahhala
      at: 13/22
      for:
        - name
        - author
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
      publisher: دار كنوز إشبيليا
      year: 1427/2006
      volumes: 2
  relations:
    commentary-on:
      - manzumat-mufradat-ahmad-li-izz-al-din-al-maqdisi-al-hanbali
  ids:
    openiti: 1051IbnYunusBuhutiHanbali.MinahShafiyat
  sources:
    - work: kahhala
      at: 13/22
      for:
        - author
  review:
    status: model-labelled
