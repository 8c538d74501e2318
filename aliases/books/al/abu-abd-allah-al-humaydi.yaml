- id: al-jam-bayn-al-sahihayn-al-humaydi
  name:
    ar: الجمع بين الصحيحين
    en: al-Jam bayn al-Sahihayn
    translit: al-Jamʻ bayna al-Ṣaḥīḥayn
  genres:
    - hadith-collections
  prominence: 3
  editions:
    - shamela: 5567
      editor: علي حسين البواب
      publisher: دار ابن حزم
      place: بيروت
      year: 1423/2002
  relations:
    selection-from:
      - sahih-al-bukhari
      - sahih-muslim
  ids:
    openiti: 0488IbnFutuhHumaydi.JamcBaynaSahihayn
  sources:
    - work: kashf
      at: 1/599
      for:
        - name
        - author
    - work: kahhala
      at: 11/121
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jadhwat-al-muqtabis
  name:
    ar: جذوة المقتبس في ذكر ولاة الأندلس
    en: Jadhwat al-Muqtabis
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - جذوة المقتبس
  editions:
    - shamela: 5742
      publisher: الدار المصرية للتأليف والترجمة
      place: القاهرة
      year: 1966 CE
  ids:
    openiti: 0488IbnFutuhHumaydi.JadhwatMuqtabis
  sources:
    - work: kashf
      at: 1/581
      for:
        - author
    - work: kahhala
      at: 11/121
      for:
        - author
  review:
    status: model-labelled

- id: akhbar-wa-ashar
  name:
    ar: أخبار وأشعار
    en: Akhbar wa-Ash'ar
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9357
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0488IbnFutuhHumaydi.AkhbarWaAshcar
  sources:
    - work: openiti
      at: 0488IbnFutuhHumaydi.AkhbarWaAshcar
      for:
        - author
    - work: shamela
      at: "9357"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-abu-abd-allah-al-humaydi
  name:
    ar: التذكرة
    en: al-Tadhkira
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10025
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0488IbnFutuhHumaydi.Tadhkira
  sources:
    - work: hadiyya
      at: 2/77
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhahab-al-masbuk-fi-waz-al-muluk
  name:
    ar: الذهب المسبوك في وعظ الملوك
    en: al-Dhahab al-Masbuk fi Wa'z al-Muluk
  genres:
    - governance
    - piety
  prominence: 1
  editions:
    - shamela: 30078
  sources:
    - work: idah
      at: 1/544
      for:
        - name
        - author
    - work: hadiyya
      at: 2/77
      for:
        - name
        - author
    - work: kahhala
      at: 11/121
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-gharib-ma-fi-al-sahihayn
  name:
    ar: تفسير غريب ما في الصحيحين البخاري ومسلم
    en: Tafsir Gharib Ma fi al-Sahihayn
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 7014
      editor: زبيدة محمد سعيد عبد العزيز
      publisher: مكتبة السنة
      place: القاهرة
      year: 1415/1995
      volumes: 1
  relations:
    commentary-on:
      - al-jam-bayn-al-sahihayn-al-humaydi
  ids:
    openiti: 0488IbnFutuhHumaydi.TafsirGharib
  sources:
    - work: openiti
      at: 0488IbnFutuhHumaydi.TafsirGharib
      for:
        - author
    - work: shamela
      at: "7014"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashil-al-sabil
  name:
    ar: تسهيل السبيل إلى تعلم الترسيل
    en: Tashil al-Sabil ila Ta'allum al-Tarsil
    translit: Tashīl al-sabīl ilá taʻallum al-tarsīl
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/77
      for:
        - author
    - work: idah
      at: 1/287
      for:
        - name
        - author
    - work: kahhala
      at: 11/121
      for:
        - author
    - work: tdv
      at: humeydi-muhammed-b-futuh
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulghat-al-mustajil
  name:
    ar: بلغة المستعجل
    en: Bulghat al-Musta'jil
    translit: Bulghat al-mustaʻjil
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/252
      for:
        - name
        - author
    - work: hadiyya
      at: 2/77
      for:
        - name
        - author
    - work: tdv
      at: humeydi-muhammed-b-futuh
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhatabat-al-asdiqa-fi-al-mukatabat-wa-l-liqa
  name:
    ar: مخاطبات الأصدقاء في المكاتبات واللقاء
    en: Mukhatabat al-Asdiqa fi al-Mukatabat wa-l-Liqa
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 11/121
      for:
        - author
    - work: idah
      at: 2/446
      for:
        - name
        - author
  review:
    status: model-labelled
