- id: al-tanbih-wa-al-iqaz
  name:
    ar: التنبيه والإيقاظ
    en: al-Tanbih wa-l-Iqaz
  genres:
    - biography
  prominence: 1
  aliases:
    full-title:
      - التنبيه والإيقاظ لما في ذيول تذكرة الحفاظ
  editions:
    - shamela: 1116
      publisher: مطبعة الترقي
      year: 1348
  ids:
    openiti: 1355AhmadTahtawi.TanbihWaIqaz
  review:
    status: model-labelled
