- id: al-arbaun-abu-bakr-ibn-al-muqri
  name:
    ar: الأربعون
    en: al-Arba'un
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21473
      editor: محمد زياد عمر تكلة
      publisher: مكتبة العبيكان
      year: 1421/2001
  ids:
    openiti: 0381IbnMuqriIsbahani.Arbacuna
  sources:
    - work: kahhala
      at: 8/210
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thalith-ashar-min-fawaid-ibn-al-muqri
  name:
    ar: الثالث عشر من فوائد ابن المقرئ
    en: al-Thalith Ashar min Fawa'id Ibn al-Muqri
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29942
  ids:
    openiti: 0381IbnMuqriIsbahani.Fawaid
  sources:
    - work: shamela
      at: "29942"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rukhsa-fi-taqbil-al-yad
  name:
    ar: الرخصة في تقبيل اليد
    en: al-Rukhsa fi Taqbil al-Yad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13021
      editor: محمود محمد الحداد
      publisher: دار العاصمة
      place: الرياض
      year: 1408
  ids:
    openiti: 0381IbnMuqriIsbahani.Rukhsa
  sources:
    - work: openiti
      at: 0381IbnMuqriIsbahani.Rukhsa
      for:
        - author
    - work: shamela
      at: "13021"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntakhab-min-gharaib-malik
  name:
    ar: المنتخب من غرائب مالك
    en: al-Muntakhab min Ghara'ib Malik
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26500
      editor: أبو عبد الباري رضا بن خالد بو شامة الجزائري
      publisher: دار ابن حزم
      place: الرياض
      year: 1419/1999
  ids:
    openiti: 0381IbnMuqriIsbahani.MuntakhabMinGharaibMalik
  sources:
    - work: kahhala
      at: 8/210
      for:
        - author
  review:
    status: model-labelled

- id: juz-fihi-ahadith-nafi-ibn-abi-nuaym
  name:
    ar: جزء فيه أحاديث نافع بن أبي نعيم
    en: Juz fihi Ahadith Nafi ibn Abi Nu'aym
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13103
      editor: أبو الفضل الحويني الأثري
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1411
  ids:
    openiti: 0381IbnMuqriIsbahani.JuzNafic
  sources:
    - work: openiti
      at: 0381IbnMuqriIsbahani.JuzNafic
      for:
        - author
    - work: shamela
      at: "13103"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-ibn-al-muqri
  name:
    ar: معجم ابن المقرئ
    en: Mu'jam Ibn al-Muqri
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 8244
      editor: أبو عبد الرحمن عادل بن سعد
      publisher: مكتبة الرشد
      place: الرياض
      year: 1419/1998
  ids:
    openiti: 0381IbnMuqriIsbahani.Mucjam
  sources:
    - work: openiti
      at: 0381IbnMuqriIsbahani.Mucjam
      for:
        - author
    - work: shamela
      at: "8244"
      for:
        - author
  review:
    status: model-labelled

- id: min-hadith-ibn-al-muqri
  name:
    ar: من حديث ابن المقرئ
    en: Min Hadith Ibn al-Muqri
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21482
      editor: محمد زياد عمر تكلة
      publisher: مكتبة العبيكان
      year: 1421/2001
  ids:
    openiti: 0381IbnMuqriIsbahani.MinHadith
  sources:
    - work: openiti
      at: 0381IbnMuqriIsbahani.MinHadith
      for:
        - author
    - work: shamela
      at: "21482"
      for:
        - name
        - author
  review:
    status: model-labelled
