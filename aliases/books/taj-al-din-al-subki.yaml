- id: tabaqat-al-shafiiyya-al-kubra
  name:
    ar: طبقات الشافعية الكبرى
    en: Tabaqat al-Shafi'iyya al-Kubra
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - طبقات الشافعية
    popular-name:
      - طبقات السبكي
  editions:
    - shamela: 6739
  review:
    status: model-labelled

- id: jam-al-jawami-al-subki
  name:
    ar: جمع الجوامع في أصول الفقه
    en: Jam al-Jawami
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - جمع الجوامع
  note: Shamela has no separate copy, but has commentaries on it, such as al-Ghayth al-Hami.
  review:
    status: model-labelled

- id: al-ashbah-wa-al-nazair-al-subki
  name:
    ar: الأشباه والنظائر
    en: al-Ashbah wa al-Naza'ir
  genres:
    - legal-maxims
  prominence: 2
  editions:
    - shamela: 8634
  review:
    status: model-labelled

- id: al-ibhaj
  name:
    ar: الإبهاج في شرح المنهاج
    en: al-Ibhaj fi Sharh al-Minhaj
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - الإبهاج
  editions:
    - shamela: 147104
      publisher: دبي
      canonical: true
      reason: The fuller, critical edition.
    - shamela: 11727
      publisher: العلمية
  relations:
    commentary-on:
      - minhaj-al-wusul
  note: Begun by the author's father Taqi al-Din.
  review:
    status: model-labelled

- id: muid-al-niam
  name:
    ar: معيد النعم ومبيد النقم
    en: Mu'id al-Ni'am
  genres:
    - piety
    - governance
  prominence: 2
  aliases:
    short-title:
      - معيد النعم
  editions:
    - shamela: 16728
  review:
    status: model-labelled

- id: raf-al-hajib
  name:
    ar: رفع الحاجب عن مختصر ابن الحاجب
    en: Raf al-Hajib
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - رفع الحاجب
  editions:
    - shamela: 6338
  relations:
    commentary-on:
      - mukhtasar-al-muntaha
  review:
    status: model-labelled
