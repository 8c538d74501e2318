- id: al-thani-min-amali-ibn-al-sammak
  name:
    ar: الثاني من أمالي ابن السماك
    en: al-Thani min Amali Ibn al-Sammak
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29863
  ids:
    openiti: 0344IbnSammak.Amali
  sources:
    - work: shamela
      at: "29863"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thani-min-al-fawaid-al-muntaqat
  name:
    ar: الثاني من الفوائد المنتقاة لابن السماك
    en: al-Thani min al-Fawa'id al-Muntaqat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29940
  ids:
    openiti: 0344IbnSammak.Fawaid
  sources:
    - work: shamela
      at: "29940"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-fihi-shurut-umar-ibn-al-khattab
  name:
    ar: جزء فيه شروط عمر بن الخطاب على النصارى
    en: Juz fihi Shurut Umar ibn al-Khattab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27092
      editor: نظام محمد صالح يعقوبي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  sources:
    - work: shamela
      at: "27092"
      for:
        - author
  review:
    status: model-labelled
