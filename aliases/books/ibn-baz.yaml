- id: majmu-fatawa-ibn-baz
  name:
    ar: مجموع فتاوى ومقالات متنوعة
    en: Majmu Fatawa wa Maqalat Mutanawwi'a
  genres:
    - fatwas
  prominence: 4
  aliases:
    popular-name:
      - مجموع فتاوى ابن باز
      - فتاوى ابن باز
  editions:
    - shamela: 21537
  review:
    status: model-labelled

- id: fatawa-nur-ala-al-darb-ibn-baz
  name:
    ar: فتاوى نور على الدرب
    en: Fatawa Nur ala al-Darb
  genres:
    - fatwas
  prominence: 3
  aliases:
    short-title:
      - نور على الدرب
  editions:
    - shamela: 107
      editor: الشويعر
      canonical: true
      reason: The whole collection; the other row has only the part on creed.
    - shamela: 8380
      editor: الطيار والموسى
  review:
    status: model-labelled

- id: al-durus-al-muhimma
  name:
    ar: الدروس المهمة لعامة الأمة
    en: al-Durus al-Muhimma
  genres:
    - creed
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - الدروس المهمة
    english-title:
      - Important Lessons for Every Muslim
  editions:
    - shamela: 293
  review:
    status: model-labelled

- id: al-tahqiq-wa-al-idah
  name:
    ar: التحقيق والإيضاح لكثير من مسائل الحج والعمرة والزيارة
    en: al-Tahqiq wa al-Idah
  genres:
    - fiqh-topics
  prominence: 2
  aliases:
    short-title:
      - التحقيق والإيضاح
  editions:
    - shamela: 31235
  review:
    status: model-labelled
