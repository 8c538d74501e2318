- id: al-durr-al-masun
  name:
    ar: الدر المصون في علوم الكتاب المكنون
    en: al-Durr al-Masun
    translit: al-Durr al-maṣūn fī ʻulūm al-Kitāb al-maknūn
  genres:
    - tafsir
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الدر المصون
  editions:
    - shamela: 9057
      editor: أحمد محمد الخراط
      publisher: دار القلم
  ids:
    openiti: 0756IbnYusufSaminHalabi.DurrMasun
  review:
    status: model-labelled

- id: umdat-al-huffaz
  name:
    ar: عمدة الحفاظ في تفسير أشرف الألفاظ
    en: Umdat al-Huffaz
  genres:
    - quranic-sciences
    - dictionaries
  prominence: 2
  aliases:
    short-title:
      - عمدة الحفاظ
  editions:
    - shamela: 17829
  ids:
    openiti: 0756IbnYusufSaminHalabi.CumdatHuffaz
  review:
    status: model-labelled
