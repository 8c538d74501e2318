- id: jam-al-fawaid
  name:
    ar: جمع الفوائد من جامع الأصول ومجمع الزوائد
    en: Jam al-Fawa'id
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - جمع الفوائد
  editions:
    - shamela: 36446
      editor: أبو علي سليمان بن دريع
      publisher: مكتبة ابن كثير
  relations:
    selection-from:
      - jami-al-usul
      - majma-al-zawaid
  ids:
    openiti: 1094IbnSulaymanRudani.JamcFawaid
  review:
    status: model-labelled

- id: silat-al-khalaf
  name:
    ar: صلة الخلف بموصول السلف
    en: Silat al-Khalaf
  genres:
    - bibliography
  prominence: 2
  editions:
    - shamela: 26033
      editor: محمد حجي
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 1094IbnSulaymanRudani.SilatKhalaf
  review:
    status: model-labelled
