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
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0175LaythIbnSacd.CasharatAhadith
  sources:
    - work: openiti
      at: 0175LaythIbnSacd.CasharatAhadith
      for:
        - author
    - work: shamela
      at: "9556"
      for:
        - name
        - author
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
      publisher: دار عالم الكتب للطباعة والنشر
      place: الرياض
      year: 1407/1987
  ids:
    openiti: 0175LaythIbnSacd.MajlisMinFawaid
  sources:
    - work: openiti
      at: 0175LaythIbnSacd.MajlisMinFawaid
      for:
        - author
    - work: shamela
      at: "9812"
      for:
        - author
  review:
    status: model-labelled
