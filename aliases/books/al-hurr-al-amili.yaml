- id: wasail-al-shia
  name:
    ar: وسائل الشيعة
    en: Wasa'il al-Shi'a
  genres:
    - hadith-collections
    - jafari-fiqh
  prominence: 4
  aliases:
    full-title:
      - تفصيل وسائل الشيعة إلى تحصيل مسائل الشريعة
  review:
    status: model-labelled
