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
      canonical: true
      reason: The edition begun by Ahmad Shakir, whose hadith numbers are usually cited.
    - shamela: 7895
      editor: بشار عواد معروف
      publisher: دار الغرب الإسلامي
    - shamela: 1363
      publisher: الرسالة
  ids:
    openiti: 0279Tirmidhi.Sunan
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
      canonical: true
      reason: Of the two rows, the one with a named editor.
    - shamela: 23647
      publisher: دار إحياء التراث العربي
  ids:
    openiti: 0279Tirmidhi.ShamailMuhammadiyya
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
      publisher: عالم الكتب
  ids:
    openiti: 0279Tirmidhi.CilalKabir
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
      editor: أحمد شاكر
      canonical: true
      reason: From the usually cited edition of the Sunan.
    - shamela: 642
      editor: بشار عواد معروف
    - shamela: 1448
      publisher: الرسالة
  relations:
    part-of:
      - sunan-al-tirmidhi
  review:
    status: model-labelled
