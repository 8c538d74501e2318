- id: al-risala-al-mughniya-fi-al-sukut-wa-luzum-al-buyut
  name:
    ar: الرسالة المغنية في السكوت ولزوم البيوت
    en: al-Risala al-Mughniya fi al-Sukut wa-Luzum al-Buyut
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 6782
      editor: عبد الله يوسف الجديع
      publisher: دار العاصمة
      place: الرياض
      year: 1409
  ids:
    openiti: 0471IbnAhmadIbnBannaBaghdadi.RisalaMughniyya
  sources:
    - work: kashf
      at: 1/892
      for:
        - name
        - author
    - work: hadiyya
      at: 1/276
      for:
        - name
        - author
    - work: kahhala
      at: 3/201
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-al-tahlil-wa-thawabuhu-al-jazil
  name:
    ar: فضل التهليل وثوابه الجزيل
    en: Fadl al-Tahlil wa-Thawabuhu al-Jazil
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26660
      editor: عبد الله بن يوسف الجديع
      publisher: دار العاصمة
      place: الرياض
      year: 1409
  ids:
    openiti: 0471IbnAhmadIbnBannaBaghdadi.FadlTahlil
  sources:
    - work: openiti
      at: 0471IbnAhmadIbnBannaBaghdadi.FadlTahlil
      for:
        - author
    - work: shamela
      at: "26660"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: salwat-al-hazin-inda-shiddat-al-anin
  name:
    ar: سلوة الحزين عند شدة الأنين
    en: Salwat al-Hazin inda Shiddat al-Anin
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 3/201
      for:
        - name
        - author
    - work: hadiyya
      at: 1/276
      for:
        - author
    - work: idah
      at: 2/25
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-talib-fi-tajrid-al-madhahib
  name:
    ar: نزهة الطالب في تجريد المذاهب
    en: Nuzhat al-Talib fi Tajrid al-Madhahib
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/201
      for:
        - name
        - author
    - work: hadiyya
      at: 1/276
      for:
        - name
        - author
    - work: idah
      at: 2/639
      for:
        - name
        - author
  review:
    status: model-labelled
