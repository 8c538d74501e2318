- id: al-ghayth-al-hami
  name:
    ar: الغيث الهامع شرح جمع الجوامع
    en: al-Ghayth al-Hami
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - الغيث الهامع
  editions:
    - shamela: 14252
  relations:
    commentary-on:
      - jam-al-jawami-al-subki
  ids:
    openiti: 0826IbnCiraqi.GhaythHamic
  review:
    status: model-labelled

- id: al-mudallisin-wali-al-din-al-iraqi
  name:
    ar: المدلسين
    en: al-Mudallisin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1176
      publisher: دار الوفاء
  ids:
    openiti: 0826IbnCiraqi.Mudallisin
  review:
    status: model-labelled

- id: tahrir-al-fatawi
  name:
    ar: تحرير الفتاوي على التنبيه والمنهاج والحاوي
    en: Tahrir al-Fatawi
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 127671
  relations:
    gloss-on:
      - al-tanbih-al-shirazi
      - minhaj-al-talibin
  ids:
    openiti: 0826IbnCiraqi.TahrirFatawa
  review:
    status: model-labelled

- id: tuhfat-al-tahsil
  name:
    ar: تحفة التحصيل في ذكر رواة المراسيل
    en: Tuhfat al-Tahsil
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - تحفة التحصيل
  editions:
    - shamela: 5838
      editor: عبد الله نوارة
      publisher: مكتبة الرشد
  ids:
    openiti: 0826IbnCiraqi.TuhfatTahsil
  review:
    status: model-labelled

- id: dhayl-ibn-al-iraqi-ala-al-ibar
  name:
    ar: ذيل ابن العراقي على العبر
    en: Dhayl Ibn al-Iraqi ala al-Ibar
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 112
  relations:
    continuation-of:
      - al-ibar-fi-khabar-man-ghabar
  review:
    status: model-labelled
