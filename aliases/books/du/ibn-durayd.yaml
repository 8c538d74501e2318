- id: jamharat-al-lugha
  name:
    ar: جمهرة اللغة
    en: Jamharat al-Lugha
    translit: Jamharat al-lughah
  genres:
    - dictionaries
  prominence: 3
  aliases:
    short-title:
      - الجمهرة
  editions:
    - shamela: 7032
      editor: رمزي منير بعلبكي
      publisher: دار العلم للملايين
  ids:
    openiti: 0321IbnDuraydAzdi.JamharatLugha
  review:
    status: model-labelled

- id: al-ishtiqaq-ibn-durayd
  name:
    ar: الاشتقاق
    en: al-Ishtiqaq
  genres:
    - philology
    - genealogy
  prominence: 2
  editions:
    - shamela: 9211
      editor: عبد السلام محمد هارون
      publisher: دار الجيل
  ids:
    openiti: 0321IbnDuraydAzdi.Ishtiqaq
  review:
    status: model-labelled

- id: maqsurat-ibn-durayd
  name:
    ar: مقصورة ابن دريد
    en: Maqsurat Ibn Durayd
  genres:
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - المقصورة الدريدية
  review:
    status: model-labelled

- id: al-fawaid-wa-al-akhbar-ibn-durayd
  name:
    ar: الفوائد والأخبار
    en: al-Fawa'id wa-l-Akhbar
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 26986
      editor: إبراهيم صالح
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0321IbnDuraydAzdi.FawaidWaAkhbar
  review:
    status: model-labelled

- id: al-mujtana-ibn-durayd
  name:
    ar: المجتنى
    en: al-Mujtana
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 13665
  ids:
    openiti: 0321IbnDuraydAzdi.Mujtana
  review:
    status: model-labelled

- id: al-matar-wa-al-sahab
  name:
    ar: المطر والسحاب
    en: al-Matar wa-l-Sahab
  genres:
    - literature
  prominence: 1
  aliases:
    full-title:
      - وصف المطر والسحاب وما نعتته العرب الرواد من البقاع
  editions:
    - shamela: 593
  ids:
    openiti: 0321IbnDuraydAzdi.MatarWaSahab
  review:
    status: model-labelled

- id: al-malahin-ibn-durayd
  name:
    ar: الملاحن
    en: al-Malahin
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 29605
  ids:
    openiti: 0321IbnDuraydAzdi.Malahin
  review:
    status: model-labelled

- id: taliq-min-amali-ibn-durayd
  name:
    ar: تعليق من أمالي ابن دريد
    en: Ta'liq min Amali Ibn Durayd
  genres:
    - literature
  prominence: 1
  aliases:
    short-title:
      - أمالي ابن دريد
  editions:
    - shamela: 26237
      publisher: المجلس الوطني للثقافة والفنون والآداب بالكويت
  ids:
    openiti: 0321IbnDuraydAzdi.TacliqMinAmali
  review:
    status: model-labelled
