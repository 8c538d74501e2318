- id: asharat-ahadith-min-al-juz-al-muntaqa
  name:
    ar: عشرة أحاديث من الجزء المنتقى الأول والثاني من حديث الليث
    en: Asharat Ahadith min al-Juz al-Muntaqa
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9556
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
  ids:
    openiti: 0175LaythIbnSacd.CasharatAhadith
  review:
    status: model-labelled

- id: majlis-min-fawaid-al-layth-ibn-sad
  name:
    ar: مجلس من فوائد الليث بن سعد
    en: Majlis min Fawa'id al-Layth ibn Sa'd
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9812
      editor: محمد بن رزق بن الطرهوني
      publisher: دار عالم الكتب
  ids:
    openiti: 0175LaythIbnSacd.MajlisMinFawaid
  review:
    status: model-labelled
