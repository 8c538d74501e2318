- id: fatawa-al-subki
  name:
    ar: فتاوى السبكي
    en: Fatawa al-Subki
    translit: Fatāwá al-Subkī
  genres:
    - fatwas
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 11498
      publisher: دار المعرفة
      place: بيروت
      volumes: 2
  ids:
    openiti: 0756TaqiDinSubki.Fatawa
  sources:
    - work: kashf
      at: 2/1223
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takmilat-al-majmu-al-subki
  name:
    ar: تكملة السبكي على المجموع
    en: Takmilat al-Subki ala al-Majmu
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - تكملة المجموع
  editions:
    - shamela: 1022
      publisher: مطبعة التضامن الأخوي
      place: القاهرة
      year: 1348-1352
      canonical: true
      reason: The main text; the other row is a further fragment.
    - shamela: 30083
      supplement: true
  relations:
    continuation-of:
      - al-majmu-sharh-al-muhadhdhab
  sources:
    - work: shamela
      at: "1022"
      for:
        - author
  review:
    status: model-labelled

- id: al-sayf-al-maslul-al-subki
  name:
    ar: السيف المسلول على من سب الرسول
    en: al-Sayf al-Maslul
  genres:
    - fiqh-topics
  prominence: 2
  aliases:
    short-title:
      - السيف المسلول
  editions:
    - shamela: 17816
      editor: إياد أحمد الغوج
      publisher: دار الفتح
      place: عمّان
      year: 1421/2000
  ids:
    openiti: 0756TaqiDinSubki.SayfMaslul
  sources:
    - work: kashf
      at: 2/1018
      for:
        - name
        - author
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-siqam
  name:
    ar: شفاء السقام في زيارة خير الأنام
    en: Shifa al-Siqam
    translit: Shifāʼ al-siqām fī ziyārat khayr al-anām
  genres:
    - creed
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - شفاء السقام
  ids:
    openiti: 0756TaqiDinSubki.ShifaSiqam
  sources:
    - work: kashf
      at: 2/1049
      for:
        - author
  review:
    status: model-labelled

- id: ibraz-al-hikam-min-hadith-rufia-al-qalam
  name:
    ar: إبراز الحكم من حديث رفع القلم
    en: Ibraz al-Hikam min Hadith Rufi'a al-Qalam
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 8466
      editor: كيلاني محمد خليفة
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1412/1992
  ids:
    openiti: 0756TaqiDinSubki.IbrazHikam
  sources:
    - work: kashf
      at: 1/3
      for:
        - name
        - author
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fasl-al-maqal-fi-hadaya-al-ummal
  name:
    ar: فصل المقال في هدايا العمال
    en: Fasl al-Maqal fi Hadaya al-Ummal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30137
  sources:
    - work: kashf
      at: 2/1353
      for:
        - author
    - work: hadiyya
      at: 1/722
      for:
        - author
  review:
    status: model-labelled

- id: qada-al-arab-fi-asilat-halab
  name:
    ar: قضاء الأرب في أسئلة حلب
    en: Qada al-Arab fi As'ilat Halab
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 18610
      editor: محمد عالم عبد المجيد الأفغاني
      publisher: المكتبة التجارية
      place: مكة المكرمة
      year: 1413
  ids:
    openiti: 0756TaqiDinSubki.QadaArab
  sources:
    - work: openiti
      at: 0756TaqiDinSubki.QadaArab
      for:
        - author
    - work: shamela
      at: "18610"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasiyyat-taqi-al-din-al-subki
  name:
    ar: وصية تقي الدين السبكي لولده محمد
    en: Wasiyyat Taqi al-Din al-Subki
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17660
      editor: نظام محمد صالح يعقوبي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 0756TaqiDinSubki.Wasiyya
  sources:
    - work: shamela
      at: "17660"
      for:
        - name
        - author
  review:
    status: model-labelled
