- id: al-kafiya-ibn-al-hajib
  name:
    ar: الكافية في علم النحو
    en: al-Kafiya
    translit: al-Kāfiyah fī ʻilm al-naḥw
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - الكافية
      - الكافية في النحو
    english-gloss:
      - The Sufficient Book on Grammar
  editions:
    - shamela: 122234
      editor: صالح عبد العظيم الشاعر
      publisher: مكتبة الآداب
      place: القاهرة
      year: 2010 CE
  ids:
    openiti: 0646IbnCumarIbnHajibKurdi.KafiyaFiCilmNahw
  sources:
    - work: kashf
      at: 2/1370
      for:
        - author
    - work: kahhala
      at: 6/265
      for:
        - author
  review:
    status: model-labelled

- id: al-shafiya-ibn-al-hajib
  name:
    ar: الشافية في علم التصريف
    en: al-Shafiya
    translit: al-Shāfiyah fī ʻilm al-taṣrīf
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الشافية
    full-title:
      - الشافية في علمي التصريف والخط
  editions:
    - shamela: 122235
      editor: صالح عبد العظيم الشاعر
      publisher: مكتبة الآداب
      place: القاهرة
      year: 2010 CE
      canonical: true
      reason: The text alone; the other row adds a later versification.
    - shamela: 22391
      editor: حسن أحمد العثمان
      publisher: المكتبة المكية
      place: مكة المكرمة
      year: 1415/1995
      volumes: 1
  ids:
    openiti: 0646IbnCumarIbnHajibKurdi.ShafiyaFiCilmTasrif
  sources:
    - work: kashf
      at: 2/1020
      for:
        - author
    - work: fihrist
      at: work_1184
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-ummahat
  name:
    ar: جامع الأمهات
    en: Jami al-Ummahat
    translit: Jāmiʻ al-ummahāt
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    popular-name:
      - مختصر ابن الحاجب الفرعي
      - مختصر ابن الحاجب
  editions:
    - shamela: 6196
      editor: أبو عبد الرحمن الأخضر الأخضري
      publisher: دار اليمامة
      year: 1421/2000
  ids:
    openiti: 0646IbnCumarIbnHajibKurdi.JamicUmmahat
  sources:
    - work: idah
      at: 1/351
      for:
        - name
        - author
    - work: hadiyya
      at: 1/655
      for:
        - name
        - author
    - work: kahhala
      at: 6/265
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-muntaha
  name:
    ar: مختصر منتهى السؤل والأمل
    en: Mukhtasar Muntaha al-Su'l wa-l-Amal
    translit: Mukhtaṣar Muntahá al-sūl wa-al-amal
  role: abridger
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - مختصر المنتهى
    popular-name:
      - مختصر ابن الحاجب
      - مختصر ابن الحاجب الأصولي
  relations:
    abridgement-of:
      - muntaha-al-sul-wa-al-amal
  note: Shamela has no separate copy, but has commentaries on it, such as Sharh al-Adud.
  sources:
    - work: kahhala
      at: 6/265
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amali-ibn-al-hajib
  name:
    ar: أمالي ابن الحاجب
    en: Amali Ibn al-Hajib
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 124755
      editor: فخر صالح سليمان قدارة
      publisher: دار عمار
      year: 1409/1989
      volumes: 2
  ids:
    openiti: 0646IbnCumarIbnHajibKurdi.Amali
  sources:
    - work: hadiyya
      at: 1/654
      for:
        - author
  review:
    status: model-labelled

- id: muntaha-al-sul-wa-al-amal
  name:
    ar: منتهى السول والأمل في علمي الأصول والجدل
    en: Muntaha al-Sul wa-l-Amal fi Ilmay al-Usul wa-l-Jadal
    translit: Muntahá al-sūl wa-al-amal fī ʻilmay al-uṣūl wa-al-jadal
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1853
      for:
        - author
    - work: hadiyya
      at: 1/655
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsad-al-jalil
  name:
    ar: المقصد الجليل في علم الخليل
    en: al-Maqsad al-Jalil fi Ilm al-Khalil
    translit: al-Maqṣad al-jalīl fī ʻilm al-Khalīl
  genres:
    - prosody
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/655
      for:
        - name
        - author
    - work: kahhala
      at: 6/265
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-fi-sharh-al-mufassal
  name:
    ar: الإيضاح في شرح المفصل
    en: al-Idah fi Sharh al-Mufassal
    translit: al-Īḍāḥ fī sharḥ al-Mufaṣṣal
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-mufassal
  sources:
    - work: hadiyya
      at: 1/655
      for:
        - name
        - author
    - work: kahhala
      at: 6/265
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-wafiya-nazm-al-kafiya
  name:
    ar: شرح الوافية نظم الكافية
    en: Sharh al-Wafiya Nazm al-Kafiya
    translit: Sharḥ al-Wāfiyah naẓm al-Kāfiyah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: tdv
      at: ibnul-hacib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-kafiya-li-ibn-al-hajib
  name:
    ar: شرح الكافية لابن الحاجب
    en: Sharh al-Kafiya li-Ibn al-Hajib
    translit: Sharḥ al-Kāfiyah li-Ibn al-Ḥājib
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-kafiya-ibn-al-hajib
  sources:
    - work: tdv
      at: ibnul-hacib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jamal-al-arab-fi-ilm-al-adab
  name:
    ar: جمال العرب في علم الأدب
    en: Jamal al-Arab fi Ilm al-Adab
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/655
      for:
        - name
        - author
    - work: kashf
      at: 1/593
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aqidat-ibn-al-hajib
  name:
    ar: عقيدة ابن الحاجب
    en: Aqidat Ibn al-Hajib
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/655
      for:
        - name
        - author
  review:
    status: model-labelled
