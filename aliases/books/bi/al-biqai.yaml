- id: nazm-al-durar
  name:
    ar: نظم الدرر في تناسب الآيات والسور
    en: Nazm al-Durar
    translit: Naẓm al-durar fī tanāsub al-āyāt wa-al-suwar
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - نظم الدرر
    popular-name:
      - تفسير البقاعي
  editions:
    - shamela: 9098
      publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      year: 1389-1404/1969-1984
      volumes: 22
  ids:
    openiti: 0885BurhanDinBiqaci.NazmDurar
  sources:
    - work: kashf
      at: 2/1961
      for:
        - author
  review:
    status: model-labelled

- id: al-nukat-al-wafiyya
  name:
    ar: النكت الوفية بما في شرح الألفية
    en: al-Nukat al-Wafiyya
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - النكت الوفية
  editions:
    - shamela: 23798
      editor: ماهر ياسين الفحل
      publisher: مكتبة الرشد
      year: 1428/2007
  relations:
    gloss-on:
      - sharh-al-tabsira-wa-al-tadhkira
  ids:
    openiti: 0885BurhanDinBiqaci.NukatWafiyya
  sources:
    - work: kashf
      at: 1/156
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unwan-al-zaman
  name:
    ar: عنوان الزمان بتراجم الشيوخ والأقران
    en: Unwan al-Zaman
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 30020
  sources:
    - work: kashf
      at: 2/1174
      for:
        - author
    - work: hadiyya
      at: 1/22
      for:
        - author
  review:
    status: model-labelled

- id: masaid-al-nazar
  name:
    ar: مصاعد النظر للإشراف على مقاصد السور
    en: Masa'id al-Nazar
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 1404
      publisher: مكتبة المعارف
      place: الرياض
      year: 1408/1987
      volumes: 3
  ids:
    openiti: 0885BurhanDinBiqaci.MasacidNazar
  sources:
    - work: kashf
      at: 2/1704
      for:
        - name
        - author
    - work: hadiyya
      at: 1/22
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masra-al-tasawwuf
  name:
    ar: مصرع التصوف
    en: Masra al-Tasawwuf
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - تنبيه الغبي إلى تكفير ابن عربي
  editions:
    - shamela: 8317
      editor: عبد الرحمن الوكيل
      publisher: عباس أحمد الباز
      place: مكة المكرمة
      volumes: 1
  ids:
    openiti: 0885BurhanDinBiqaci.MasracTasawwuf
  sources:
    - work: openiti
      at: 0885BurhanDinBiqaci.MasracTasawwuf
      for:
        - author
    - work: shamela
      at: "8317"
      for:
        - name
        - author
  review:
    status: model-labelled
