- id: misbah-al-zalam-al-al-shaykh
  name:
    ar: مصباح الظلام في الرد على من كذب الشيخ الإمام
    en: Misbah al-Zalam
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - مصباح الظلام
  editions:
    - shamela: 30868
  ids:
    openiti: 1293CabdLatifAlShaykh.MisbahZalam
  review:
    status: model-labelled

- id: ijazat-al-shaykh-al-allama-abd-al-latif
  name:
    ar: إجازة الشيخ العلامة عبد اللطيف بن عبد الرحمن آل الشيخ
    en: Ijazat al-Shaykh al-Allama Abd al-Latif
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 17847
  ids:
    openiti: 1293CabdLatifAlShaykh.Ijaza
  review:
    status: model-labelled

- id: al-ithaf-fi-al-radd-ala-al-sahhaf
  name:
    ar: الإتحاف في الرد على الصحاف
    en: al-Ithaf fi al-Radd ala al-Sahhaf
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7520
      publisher: دار العاصمة
  ids:
    openiti: 1293CabdLatifAlShaykh.Ithaf
  review:
    status: model-labelled

- id: al-barahin-al-islamiyya
  name:
    ar: البراهين الإسلامية في رد الشبهة الفارسية
    en: al-Barahin al-Islamiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7567
      publisher: مكتبة الهداية
  ids:
    openiti: 1293CabdLatifAlShaykh.BarahinIslamiyya
  review:
    status: model-labelled

- id: tuhfat-al-talib-wa-al-jalis
  name:
    ar: تحفة الطالب والجليس في كشف شبه داود بن جرجيس
    en: Tuhfat al-Talib wa-l-Jalis
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11082
      publisher: دار العصمة
  ids:
    openiti: 1293CabdLatifAlShaykh.TuhfatTalib
  review:
    status: model-labelled

- id: uyun-al-rasail
  name:
    ar: عيون الرسائل والأجوبة على المسائل
    en: Uyun al-Rasa'il
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 12033
      editor: حسين محمد بوا
      publisher: مكتبة الرشد
  review:
    status: model-labelled

- id: minhaj-al-tasis-wa-al-taqdis
  name:
    ar: منهاج التأسيس والتقديس في كشف شبهات داود بن جرجيس
    en: Minhaj al-Ta'sis wa-l-Taqdis
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 12094
      publisher: دار الهداية
  ids:
    openiti: 1293CabdLatifAlShaykh.MinhajTasisWaTaqdis
  review:
    status: model-labelled
