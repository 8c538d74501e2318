- id: tuhfat-al-muhtaj
  name:
    ar: تحفة المحتاج في شرح المنهاج
    en: Tuhfat al-Muhtaj
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - تحفة المحتاج
    popular-name:
      - حواشي الشرواني والعبادي
  editions:
    - shamela: 9059
  relations:
    commentary-on:
      - minhaj-al-talibin
  note: The row includes the glosses of al-Shirwani and Ibn Qasim al-Abbadi.
  review:
    status: model-labelled

- id: al-zawajir
  name:
    ar: الزواجر عن اقتراف الكبائر
    en: al-Zawajir an Iqtiraf al-Kaba'ir
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - الزواجر
  editions:
    - shamela: 21629
  review:
    status: model-labelled

- id: al-sawaiq-al-muhriqa
  name:
    ar: الصواعق المحرقة
    en: al-Sawa'iq al-Muhriqa
  genres:
    - sects
    - creed
  prominence: 3
  aliases:
    full-title:
      - الصواعق المحرقة على أهل الرفض والضلال والزندقة
  editions:
    - shamela: 6544
  review:
    status: model-labelled

- id: al-fatawa-al-hadithiyya-al-haytami
  name:
    ar: الفتاوى الحديثية
    en: al-Fatawa al-Hadithiyya
  genres:
    - fatwas
  prominence: 3
  editions:
    - shamela: 1922
  review:
    status: model-labelled

- id: al-fatawa-al-fiqhiyya-al-kubra
  name:
    ar: الفتاوى الفقهية الكبرى
    en: al-Fatawa al-Fiqhiyya al-Kubra
  genres:
    - fatwas
    - shafii-fiqh
  prominence: 3
  aliases:
    popular-name:
      - الفتاوى الكبرى الفقهية
  editions:
    - shamela: 21628
  review:
    status: model-labelled

- id: al-fath-al-mubin-al-haytami
  name:
    ar: الفتح المبين بشرح الأربعين
    en: al-Fath al-Mubin bi Sharh al-Arba'in
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - الفتح المبين
  editions:
    - shamela: 8889
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  review:
    status: model-labelled

- id: al-minhaj-al-qawim
  name:
    ar: المنهاج القويم شرح المقدمة الحضرمية
    en: al-Minhaj al-Qawim
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - المنهاج القويم
      - المنهج القويم
  editions:
    - shamela: 9973
  relations:
    commentary-on:
      - al-muqaddima-al-hadramiyya
  review:
    status: model-labelled

- id: al-khayrat-al-hisan
  name:
    ar: الخيرات الحسان في مناقب الإمام الأعظم أبي حنيفة النعمان
    en: al-Khayrat al-Hisan
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الخيرات الحسان
  review:
    status: model-labelled
