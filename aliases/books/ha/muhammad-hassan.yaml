- id: al-dar-al-akhira-muhammad-hassan
  name:
    ar: الدار الآخرة
    en: al-Dar al-Akhira
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 905
  review:
    status: model-labelled

- id: durus-al-shaykh-muhammad-hassan
  name:
    ar: دروس الشيخ محمد حسان
    en: Durus al-Shaykh Muhammad Hassan
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7703
  review:
    status: model-labelled

- id: silsilat-imaniyyat
  name:
    ar: سلسلة إيمانيات
    en: Silsilat Imaniyyat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7702
  review:
    status: model-labelled

- id: silsilat-al-tarbiya-limadha
  name:
    ar: سلسلة التربية لماذا
    en: Silsilat al-Tarbiya Limadha
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7701
  review:
    status: model-labelled

- id: silsilat-masabih-al-huda
  name:
    ar: سلسلة مصابيح الهدى
    en: Silsilat Masabih al-Huda
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7700
  review:
    status: model-labelled
