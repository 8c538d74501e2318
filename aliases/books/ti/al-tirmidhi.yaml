- id: sunan-al-tirmidhi
  name:
    ar: سنن الترمذي
    en: Sunan al-Tirmidhi
    translit: Sunan al-Tirmidhī
  genres:
    - hadith-collections
  prominence: 5
  primary_hadith: true
  aliases:
    short-title:
      - الجامع الكبير
    full-title:
      - الجامع المختصر من السنن عن رسول الله ومعرفة الصحيح والمعلول وما عليه العمل
    popular-name:
      - جامع الترمذي
      - الترمذي
      - صحيح الترمذي
      - ترمذي شريف
  translations:
    - language: tr
      title: Sünen-i Tirmizî
    - language: ur
      title: ترمذی شریف
  editions:
    - shamela: 1435
      editor: أحمد شاكر
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1395/1975
      volumes: 5
      canonical: true
      reason: The edition begun by Ahmad Shakir, whose hadith numbers are usually cited.
    - shamela: 7895
      editor: بشار عواد معروف
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1996 CE
      volumes: 6
    - shamela: 1363
      publisher: دار الرسالة العالمية
      year: 1430/2009
      volumes: 6
  ids:
    openiti: 0279Tirmidhi.Sunan
  sources:
    - work: kashf
      at: 1/559
      for:
        - author
    - work: kahhala
      at: 11/104
      for:
        - author
  review:
    status: model-labelled

- id: al-shamail-al-muhammadiyya
  name:
    ar: الشمائل المحمدية
    en: al-Shama'il al-Muhammadiyya
    translit: al-Shamāʼil al-Muḥammadīyah
  genres:
    - sira
    - hadith-collections
  prominence: 5
  primary_hadith: true
  aliases:
    short-title:
      - الشمائل
    full-title:
      - الشمائل المحمدية والخصائل المصطفوية
    popular-name:
      - شمائل الترمذي
      - الشمائل النبوية
      - شمائل النبي
    english-title:
      - A Portrait of the Prophet
    english-gloss:
      - The Characteristics of the Prophet Muhammad
      - The Sublime Qualities of the Prophet Muhammad
      - The Appearance of Muhammad
  translations:
    - language: tr
      title: Şemâil-i Şerîf
    - language: ur
      title: شمائل ترمذی
  editions:
    - shamela: 13037
      editor: سيد عباس الجليمي
      publisher: المكتبة التجارية
      place: مكة المكرمة
      year: 1413/1993
      canonical: true
      reason: Of the two rows, the one with a named editor.
    - shamela: 23647
      editor: محمد أحمد حلاق
      publisher: دار إحياء التراث العربي
      place: بيروت
  ids:
    openiti: 0279Tirmidhi.ShamailMuhammadiyya
  sources:
    - work: kashf
      at: 2/1059
      for:
        - author
    - work: hadiyya
      at: 2/19
      for:
        - author
  review:
    status: model-labelled

- id: al-ilal-al-kabir
  name:
    ar: العلل الكبير
    en: al-Ilal al-Kabir
    translit: al-ʻIlal al-kabīr
  genres:
    - hadith-defects
  prominence: 3
  aliases:
    popular-name:
      - علل الترمذي الكبير
      - ترتيب علل الترمذي الكبير
  editions:
    - shamela: 13131
      editor: صبحي السامرائي وأبو المعاطي النوري ومحمود خليل الصعيدي
      publisher: عالم الكتب
      year: 1409
  ids:
    openiti: 0279Tirmidhi.CilalKabir
  sources:
    - work: openiti
      at: 0279Tirmidhi.CilalKabir
      for:
        - author
    - work: shamela
      at: "13131"
      for:
        - author
  review:
    status: model-labelled

- id: al-ilal-al-saghir
  name:
    ar: العلل الصغير
    en: al-Ilal al-Saghir
    translit: al-ʻIlal al-ṣaghīr
  genres:
    - hadith-defects
    - hadith-sciences
  prominence: 3
  aliases:
    popular-name:
      - علل الترمذي
      - العلل الواقع بآخر جامع الترمذي
  editions:
    - shamela: 5897
      editor: أحمد محمد شاكر وآخرون
      publisher: دار إحياء التراث العربي
      place: بيروت
      canonical: true
      reason: From the usually cited edition of the Sunan.
    - shamela: 642
      editor: بشار عواد معروف
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1996 CE
    - shamela: 1448
      editor: شعيب الأرنؤوط وسعيد اللحام
      publisher: دار الرسالة العالمية
      year: 1430/2009
  relations:
    part-of:
      - sunan-al-tirmidhi
  sources:
    - work: shamela
      at: "5897"
      for:
        - name
        - author
  review:
    status: model-labelled
