- id: minhaj-al-muhaddithin-fi-al-qarn-al-awwal-al-hijri
  name:
    ar: منهاج المحدثين في القرن الأول الهجري وحتى عصرنا الحاضر
    en: Minhaj al-Muhaddithin fi al-Qarn al-Awwal al-Hijri
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 9983
      publisher: الهيئة المصرية العامة للكتاب
  review:
    status: model-labelled
