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
      editor: حافظ عبد الرحمن محمد خير
      publisher: مؤسسة خلف أحمد الحبتور للأعمال الخيرية
      year: 1435/2014
      volumes: 10
  ids:
    openiti: 0803IbnCarafaWarghami.MukhtasarFiqhi
  sources:
    - work: kahhala
      at: 11/285
      for:
        - author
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
      place: بيروت
      year: 2008 CE
      volumes: 4
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 67
      editor: حسن المناعي
      publisher: مركز البحوث بالكلية الزيتونية
      place: تونس
      year: 1986 CE
      volumes: 2
  ids:
    openiti: 0803IbnCarafaWarghami.Tafsir
  sources:
    - work: hadiyya
      at: 2/177
      for:
        - author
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
  sources:
    - work: openiti
      at: 0803IbnCarafaWarghami.MukhtasarFiMantiq
      for:
        - author
    - work: shamela
      at: "708"
      for:
        - name
        - author
  review:
    status: model-labelled
