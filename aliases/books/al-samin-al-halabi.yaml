- id: al-durr-al-masun
  name:
    ar: الدر المصون في علوم الكتاب المكنون
    en: al-Durr al-Masun
  genres:
    - tafsir
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الدر المصون
  editions:
    - shamela: 9057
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
  review:
    status: model-labelled
