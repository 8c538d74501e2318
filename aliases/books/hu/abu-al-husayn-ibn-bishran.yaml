- id: al-thani-min-amali-abi-al-husayn-ibn-bishran
  name:
    ar: الثاني من أمالي أبي الحسين بن بشران
    en: al-Thani min Amali Abi al-Husayn ibn Bishran
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30399
  ids:
    openiti: 0415CaliIbnBishranUmawi.Amali
  sources:
    - work: shamela
      at: "30399"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-juz-al-awwal-wa-al-thani-min-fawaid-ibn-bishran
  name:
    ar: الجزء الأول والثاني من فوائد ابن بشران
    en: al-Juz al-Awwal wa-l-Thani min Fawa'id Ibn Bishran
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    short-title:
      - فوائد ابن بشران
  editions:
    - shamela: 9383
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0415CaliIbnBishranUmawi.Fawaid
  sources:
    - work: shamela
      at: "9383"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majlisan-min-amali-abi-al-husayn-ibn-bishran
  name:
    ar: مجلسان من أمالي أبي الحسين بن بشران
    en: Majlisan min Amali Abi al-Husayn ibn Bishran
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26562
      editor: أبو عبد الله حمزة الجزائري
      publisher: الدار الأثرية
      year: 2009 CE
  sources:
    - work: shamela
      at: "26562"
      for:
        - author
  review:
    status: model-labelled
