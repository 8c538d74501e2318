- id: maalim-al-sunan
  name:
    ar: معالم السنن
    en: Ma'alim al-Sunan
    translit: Maʻālim al-Sunan
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    full-title:
      - معالم السنن شرح سنن أبي داود
  editions:
    - shamela: 1442
  relations:
    commentary-on:
      - sunan-abi-dawud
  ids:
    openiti: 0388AbuSulaymanKhattabi.MacalimSunan
  review:
    status: model-labelled

- id: alam-al-hadith
  name:
    ar: أعلام الحديث
    en: A'lam al-Hadith
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    full-title:
      - أعلام الحديث في شرح صحيح البخاري
    popular-name:
      - أعلام السنن
  editions:
    - shamela: 16946
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: gharib-al-hadith-al-khattabi
  name:
    ar: غريب الحديث
    en: Gharib al-Hadith
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 12042
      publisher: دار الفكر
  ids:
    openiti: 0388AbuSulaymanKhattabi.GharibHadith
  review:
    status: model-labelled

- id: bayan-ijaz-al-quran
  name:
    ar: بيان إعجاز القرآن
    en: Bayan I'jaz al-Quran
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 13900
  review:
    status: model-labelled

- id: shan-al-dua
  name:
    ar: شأن الدعاء
    en: Sha'n al-Du'a
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 95700
      editor: أحمد يوسف الدقاق
      publisher: دار الثقافة العربية
  ids:
    openiti: 0388AbuSulaymanKhattabi.ShanDuca
  review:
    status: model-labelled

- id: al-uzla-al-khattabi
  name:
    ar: العزلة
    en: al-Uzla
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 13042
      publisher: المطبعة السلفية
  ids:
    openiti: 0388AbuSulaymanKhattabi.Cuzla
  review:
    status: model-labelled

- id: islah-ghalat-al-muhaddithin
  name:
    ar: إصلاح غلط المحدثين
    en: Islah Ghalat al-Muhaddithin
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 6923
      editor: حاتم الضامن
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0388AbuSulaymanKhattabi.IslahGhalatMuhaddithin
  review:
    status: model-labelled
