- id: al-mukhtasar-al-fiqhi-ibn-arafa
  name:
    ar: المختصر الفقهي
    en: al-Mukhtasar al-Fiqhi
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    popular-name:
      - مختصر ابن عرفة
  editions:
    - shamela: 16968
  ids:
    openiti: 0803IbnCarafaWarghami.MukhtasarFiqhi
  review:
    status: model-labelled

- id: tafsir-ibn-arafa
  name:
    ar: تفسير ابن عرفة
    en: Tafsir Ibn Arafa
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 96753
      editor: جلال الأسيوطي
      publisher: دار الكتب العلمية
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 67
  ids:
    openiti: 0803IbnCarafaWarghami.Tafsir
  review:
    status: model-labelled

- id: al-mukhtasar-fi-al-mantiq
  name:
    ar: المختصر في المنطق
    en: al-Mukhtasar fi al-Mantiq
  genres:
    - logic
  prominence: 1
  editions:
    - shamela: 708
  ids:
    openiti: 0803IbnCarafaWarghami.MukhtasarFiMantiq
  review:
    status: model-labelled
