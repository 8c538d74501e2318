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
  ids:
    openiti: 0646IbnCumarIbnHajibKurdi.KafiyaFiCilmNahw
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
      canonical: true
      reason: The text alone; the other row adds a later versification.
    - shamela: 22391
  ids:
    openiti: 0646IbnCumarIbnHajibKurdi.ShafiyaFiCilmTasrif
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
  ids:
    openiti: 0646IbnCumarIbnHajibKurdi.JamicUmmahat
  review:
    status: model-labelled

- id: mukhtasar-al-muntaha
  name:
    ar: مختصر منتهى السؤل والأمل
    en: Mukhtasar Muntaha al-Su'l wa al-Amal
    translit: Mukhtaṣar Muntahá al-sūl wa-al-amal
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - مختصر المنتهى
    popular-name:
      - مختصر ابن الحاجب
      - مختصر ابن الحاجب الأصولي
  note: Shamela has no separate copy, but has commentaries on it, such as Sharh al-Adud.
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
  ids:
    openiti: 0646IbnCumarIbnHajibKurdi.Amali
  review:
    status: model-labelled
