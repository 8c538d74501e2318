- id: al-ittijahat-al-fiqhiyya-inda-ashab-al-hadith
  name:
    ar: الاتجاهات الفقهية عند أصحاب الحديث في القرن الثالث الهجري
    en: al-Ittijahat al-Fiqhiyya inda Ashab al-Hadith
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 122392
      publisher: مكتبة الخانجي
      year: 1399/1979
  review:
    status: model-labelled
