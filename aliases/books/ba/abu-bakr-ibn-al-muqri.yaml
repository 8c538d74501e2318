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
      publisher: مكتبة العبيكان
  ids:
    openiti: 0381IbnMuqriIsbahani.Arbacuna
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
  ids:
    openiti: 0381IbnMuqriIsbahani.Rukhsa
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
      publisher: دار ابن حزم
  ids:
    openiti: 0381IbnMuqriIsbahani.MuntakhabMinGharaibMalik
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
  ids:
    openiti: 0381IbnMuqriIsbahani.JuzNafic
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
  ids:
    openiti: 0381IbnMuqriIsbahani.Mucjam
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
      publisher: مكتبة العبيكان
  ids:
    openiti: 0381IbnMuqriIsbahani.MinHadith
  review:
    status: model-labelled
