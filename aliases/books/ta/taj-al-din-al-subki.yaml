- id: tabaqat-al-shafiiyya-al-kubra
  name:
    ar: طبقات الشافعية الكبرى
    en: Tabaqat al-Shafi'iyya al-Kubra
    translit: Ṭabaqāt al-Shāfiʻīyah al-kubrá
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - طبقات الشافعية
    popular-name:
      - طبقات السبكي
    english-gloss:
      - The Major Classes of the Shafi'is
      - The Great Generations of the Shafi'is
  editions:
    - shamela: 6739
  ids:
    openiti: 0771TajDinSubki.TabaqatShaficiyyaKubra
  review:
    status: model-labelled

- id: jam-al-jawami-al-subki
  name:
    ar: جمع الجوامع في أصول الفقه
    en: Jam al-Jawami
    translit: Jamʻ al-jawāmiʻ fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - جمع الجوامع
    english-gloss:
      - The Compendium of Compendia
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
      publisher: دار الكتب العلمية
  ids:
    openiti: 0771TajDinSubki.AshbahWaNazair
  review:
    status: model-labelled

- id: al-ibhaj
  name:
    ar: الإبهاج في شرح المنهاج
    en: al-Ibhaj fi Sharh al-Minhaj
    translit: al-Ibhāj fī sharḥ al-Minhāj
  co_authors:
    - taqi-al-din-al-subki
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
    english-gloss:
      - The Restorer of Favours and the Restrainer of Chastisements
  editions:
    - shamela: 16728
  ids:
    openiti: 0771TajDinSubki.MucidNicam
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
      publisher: عالم الكتب
  relations:
    commentary-on:
      - mukhtasar-al-muntaha
  ids:
    openiti: 0771TajDinSubki.RafcHajib
  review:
    status: model-labelled

- id: tarshih-al-tawshih
  name:
    ar: ترشيح التوشيح وتوضيح الترجيح
    en: Tarshih al-Tawshih
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 30157
  review:
    status: model-labelled

- id: qaida-fi-al-jarh-wa-al-tadil
  name:
    ar: قاعدة في الجرح والتعديل
    en: Qa'ida fi al-Jarh wa-l-Ta'dil
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 26113
      editor: عبد الفتاح أبو غدة
      publisher: دار البشائر
  ids:
    openiti: 0771TajDinSubki.QacidaFiJarh
  review:
    status: model-labelled

- id: qaida-fi-al-muarrikhin
  name:
    ar: قاعدة في المؤرخين
    en: Qa'ida fi al-Mu'arrikhin
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 26114
      editor: عبد الفتاح أبو غدة
      publisher: دار البشائر
  ids:
    openiti: 0771TajDinSubki.QacidaFiMuarrikhin
  review:
    status: model-labelled

- id: mujam-al-shuyukh-taj-al-din-al-subki
  name:
    ar: معجم الشيوخ
    en: Mu'jam al-Shuyukh
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26389
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0771TajDinSubki.MucjamShuyukh
  review:
    status: model-labelled
