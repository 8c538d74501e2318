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
      publisher: دار الكتاب الإسلامي
  ids:
    openiti: 0885BurhanDinBiqaci.NazmDurar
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
      publisher: مكتبة الرشد ناشرون
  relations:
    gloss-on:
      - sharh-al-tabsira-wa-al-tadhkira
  ids:
    openiti: 0885BurhanDinBiqaci.NukatWafiyya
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
  ids:
    openiti: 0885BurhanDinBiqaci.MasacidNazar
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
  ids:
    openiti: 0885BurhanDinBiqaci.MasracTasawwuf
  review:
    status: model-labelled
