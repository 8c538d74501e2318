- id: ihkam-al-ahkam
  name:
    ar: إحكام الأحكام شرح عمدة الأحكام
    en: Ihkam al-Ahkam
    translit: Iḥkām al-aḥkām sharḥ ʻUmdat al-aḥkām
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - إحكام الأحكام
  editions:
    - shamela: 1665
      editor: محمد حامد الفقي
      publisher: عالم الكتب
      place: بيروت
      year: 1407/1987
      volumes: 2
  relations:
    commentary-on:
      - umdat-al-ahkam
  ids:
    openiti: 0702IbnDaqiqCidQushayri.IhkamAhkamSharhCumdatAhkam
  sources:
    - work: hadiyya
      at: 2/140
      for:
        - author
    - work: zirikli
      at: ابن دقيق العيد
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-arbain-ibn-daqiq-al-id
  name:
    ar: شرح الأربعين النووية
    en: Sharh al-Arba'in al-Nawawiyya
    translit: Sharḥ al-Arbaʻīn al-Nawawīyah
  attribution: disputed
  attribution_note: It is printed under Ibn Daqiq al-Id's name, but the ascription is widely doubted.
  genres:
    - hadith-commentary
  prominence: 3
  editions:
    - shamela: 11244
      publisher: مؤسسة الريان
      year: 1424/2003
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  ids:
    openiti: 0702IbnDaqiqCidQushayri.SharhArbacinaNawawiyya
  note: Printed under Ibn Daqiq al-Id's name; the attribution is disputed.
  review:
    status: model-labelled

- id: al-ilmam-bi-ahadith-al-ahkam
  name:
    ar: الإلمام بأحاديث الأحكام
    en: al-Ilmam bi-Ahadith al-Ahkam
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - الإلمام
  editions:
    - shamela: 924
      editor: محمد خلوف العبد الله
      publisher: دار النوادر
      year: 1434/2013
      canonical: true
      reason: The fuller row, with Ibn Abd al-Hadi's marginal notes.
    - shamela: 5919
      editor: حسين إسماعيل الجمل
      publisher: دار المعراج الدولية
      year: 1423/2002
      volumes: 2
  ids:
    openiti: 0702IbnDaqiqCidQushayri.IlmamBiAhadith
  sources:
    - work: kashf
      at: 1/158
      for:
        - author
    - work: hadiyya
      at: 2/140
      for:
        - author
    - work: kahhala
      at: 11/70
      for:
        - author
    - work: zirikli
      at: ابن دقيق العيد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqtirah-fi-bayan-al-istilah
  name:
    ar: الاقتراح في بيان الاصطلاح
    en: al-Iqtirah fi Bayan al-Istilah
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 5968
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 0702IbnDaqiqCidQushayri.Iqtirah
  sources:
    - work: zirikli
      at: ابن دقيق العيد
      for:
        - name
        - author
    - work: shamela
      at: "5968"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arbaun-hadithan-tusaiyyat-al-isnad
  name:
    ar: أربعون حديثا تساعية الإسناد
    en: Arba'un Hadithan Tusa'iyyat al-Isnad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30246
  ids:
    openiti: 0702IbnDaqiqCidQushayri.ArbacunaHadithanTusaciyatIsnad
  sources:
    - work: openiti
      at: 0702IbnDaqiqCidQushayri.ArbacunaHadithanTusaciyatIsnad
      for:
        - author
    - work: shamela
      at: "30246"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-ilmam
  name:
    ar: شرح الإلمام بأحاديث الأحكام
    en: Sharh al-Ilmam
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - شرح الإلمام
  editions:
    - shamela: 18100
      editor: محمد خلوف العبد الله
      publisher: دار النوادر
      year: 1430/2009
      volumes: 5
  relations:
    commentary-on:
      - al-ilmam-bi-ahadith-al-ahkam
  ids:
    openiti: 0702IbnDaqiqCidQushayri.SharhIlmamBiAhadith
  sources:
    - work: hadiyya
      at: 2/140
      for:
        - author
  review:
    status: model-labelled

- id: tuhfat-al-labib
  name:
    ar: تحفة اللبيب في شرح التقريب
    en: Tuhfat al-Labib fi Sharh al-Taqrib
    translit: Tuḥfat al-labīb fī sharḥ al-Taqrīb
  attribution: disputed
  attribution_note: Some modern scholars doubt that it is his.
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - matn-abi-shuja
  sources:
    - work: zirikli
      at: ابن دقيق العيد
      for:
        - name
        - author
    - work: tdv
      at: ibn-dakikulid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aqidat-ibn-daqiq-al-id
  name:
    ar: عقيدة ابن دقيق العيد
    en: Aqidat Ibn Daqiq al-Id
    translit: ʻAqīdat Ibn Daqīq al-ʻĪd
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1157
      for:
        - name
        - author
    - work: tdv
      at: ibn-dakikulid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-imam-fi-marifat-ahadith-al-ahkam
  name:
    ar: الإمام في معرفة أحاديث الأحكام
    en: al-Imam fi Ma'rifat Ahadith al-Ahkam
    translit: al-Imām fī maʻrifat aḥādīth al-aḥkām
  genres:
    - hadith-collections
    - takhrij
  prominence: 2
  sources:
    - work: tdv
      at: ibn-dakikulid
      for:
        - name
        - author
  review:
    status: model-labelled
