- id: wasail-al-shia
  name:
    ar: وسائل الشيعة
    en: Wasa'il al-Shi'a
    translit: Wasāʼil al-Shīʻah
  genres:
    - hadith-collections
    - jafari-fiqh
  prominence: 4
  aliases:
    full-title:
      - تفصيل وسائل الشيعة إلى تحصيل مسائل الشريعة
    english-gloss:
      - The Means of the Shia
  ids:
    openiti: 1104IbnHasanHurrCamili.WasailShica
  review:
    status: model-labelled

- id: amal-al-amil
  name:
    ar: أمل الآمل
    en: Amal al-Amil
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled

- id: ithbat-al-hudat
  name:
    ar: إثبات الهداة
    en: Ithbat al-Hudat
  genres:
    - hadith-collections
  prominence: 2
  review:
    status: model-labelled

- id: bidayat-al-hidaya-li-al-hurr-al-amili
  name:
    ar: بداية الهداية
    en: Bidayat al-Hidaya
  genres:
    - jafari-fiqh
  prominence: 1
  review:
    status: model-labelled
