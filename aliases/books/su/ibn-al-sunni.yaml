- id: amal-al-yawm-wa-al-layla-ibn-al-sunni
  name:
    ar: عمل اليوم والليلة
    en: Amal al-Yawm wa al-Layla
    translit: ʻAmal al-yawm wa-al-laylah
  genres:
    - hadith-collections
    - piety
  prominence: 3
  primary_hadith: true
  aliases:
    english-gloss:
      - The Deeds of the Day and Night
  editions:
    - shamela: 13132
      editor: كوثر البرني
  ids:
    openiti: 0364IbnSunniDinawari.CamalYawmWaLayl
  review:
    status: model-labelled

- id: al-qanaa-ibn-al-sunni
  name:
    ar: القناعة
    en: al-Qana'a
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13054
      editor: عبد الله بن يوسف الجديع
      publisher: مكتبة الرشد
  review:
    status: model-labelled
