- id: muqaddimat-ibn-al-salah
  name:
    ar: مقدمة ابن الصلاح
    en: Muqaddimat Ibn al-Salah
  genres:
    - hadith-sciences
  prominence: 4
  aliases:
    full-title:
      - معرفة أنواع علوم الحديث
      - معرفة أنواع علم الحديث
    popular-name:
      - علوم الحديث
    english-title:
      - An Introduction to the Science of the Hadith
  editions:
    - shamela: 22870
      editor: نور الدين عتر
      canonical: true
      reason: Itr's edition, the one usually cited.
    - shamela: 23799
      editor: ماهر الفحل وعبد اللطيف الهميم
  review:
    status: model-labelled

- id: adab-al-mufti-wa-al-mustafti
  name:
    ar: أدب المفتي والمستفتي
    en: Adab al-Mufti wa al-Mustafti
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 10720
  review:
    status: model-labelled

- id: fatawa-ibn-al-salah
  name:
    ar: فتاوى ابن الصلاح
    en: Fatawa Ibn al-Salah
  genres:
    - fatwas
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 6137
  review:
    status: model-labelled

- id: siyanat-sahih-muslim
  name:
    ar: صيانة صحيح مسلم
    en: Siyanat Sahih Muslim
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 6016
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled
