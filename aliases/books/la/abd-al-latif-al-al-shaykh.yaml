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
      editor: عبد العزيز بن عبد الله بن إبراهيم الزير آل حمد
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1424/2003
  ids:
    openiti: 1293CabdLatifAlShaykh.MisbahZalam
  sources:
    - work: kahhala
      at: 6/10
      for:
        - author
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
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 1293CabdLatifAlShaykh.Ijaza
  sources:
    - work: shamela
      at: "17847"
      for:
        - name
        - author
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
      editor: عبد العزيز بن عبد الله بن إبراهيم الزير آل حمد
      publisher: دار العاصمة
      year: 1416/1995
  ids:
    openiti: 1293CabdLatifAlShaykh.Ithaf
  sources:
    - work: shamela
      at: "7520"
      for:
        - name
        - author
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
      year: 1410/1989
  ids:
    openiti: 1293CabdLatifAlShaykh.BarahinIslamiyya
  sources:
    - work: openiti
      at: 1293CabdLatifAlShaykh.BarahinIslamiyya
      for:
        - author
    - work: shamela
      at: "7567"
      for:
        - name
        - author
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
      editor: عبد السلام بن برجس بن ناصر آل عبد الكريم
      publisher: دار العصمة
      year: 1410/1990
  ids:
    openiti: 1293CabdLatifAlShaykh.TuhfatTalib
  sources:
    - work: openiti
      at: 1293CabdLatifAlShaykh.TuhfatTalib
      for:
        - author
    - work: shamela
      at: "11082"
      for:
        - name
        - author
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
      place: الرياض
      volumes: 2
  sources:
    - work: shamela
      at: "12033"
      for:
        - name
        - author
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
  sources:
    - work: idah
      at: 2/585
      for:
        - author
    - work: hadiyya
      at: 1/619
      for:
        - author
  review:
    status: model-labelled
