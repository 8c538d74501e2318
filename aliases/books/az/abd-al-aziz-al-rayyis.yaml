- id: idamat-al-nazar-fi-tahrir-nukhbat-al-fikar
  name:
    ar: إدامة النظر في تحرير نخبة الفكر
    en: Idamat al-Nazar fi Tahrir Nukhbat al-Fikar
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 270
  relations:
    commentary-on:
      - nukhbat-al-fikar
  review:
    status: model-labelled

- id: al-iqna-fi-hujjiyyat-al-ijma
  name:
    ar: الإقناع في حجية الإجماع
    en: al-Iqna fi Hujjiyyat al-Ijma
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 267
      publisher: مركز سطور للبحث العلمي
      year: 1440
  review:
    status: model-labelled

- id: al-imama-al-uzma
  name:
    ar: الإمامة العظمى
    en: al-Imama al-Uzma
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1041
      publisher: دار البرازي
      year: 1437
  review:
    status: model-labelled

- id: al-intisar-fi-hujjiyyat-qawl-al-sahaba
  name:
    ar: الانتصار في حجية قول الصحابة الأخيار
    en: al-Intisar fi Hujjiyyat Qawl al-Sahaba
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 271
      publisher: مركز سطور للبحث العلمي
      year: 1440
  review:
    status: model-labelled

- id: al-haqq-al-ablaj
  name:
    ar: الحق الأبلج في دحض شبهات مفهوم البدعة للعرفج
    en: al-Haqq al-Ablaj
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 1048
      publisher: دار الإمام مسلم
      year: 1438
  review:
    status: model-labelled

- id: al-mahsul-fi-sharh-safwat-al-usul
  name:
    ar: المحصول في شرح صفوة الأصول
    en: al-Mahsul fi Sharh Safwat al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 274
      publisher: دار البرازي
      year: 1437
  review:
    status: model-labelled
