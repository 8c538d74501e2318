- id: makarim-al-akhlaq-al-kharaiti
  name:
    ar: مكارم الأخلاق ومعاليها
    en: Makarim al-Akhlaq wa Ma'aliha
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    short-title:
      - مكارم الأخلاق
  editions:
    - shamela: 9595
      editor: أيمن عبد الجابر البحيري
      publisher: دار الآفاق العربية
  ids:
    openiti: 0327AbuBakrKharaiti.MakarimAkhlaq
  review:
    status: model-labelled

- id: masawi-al-akhlaq
  name:
    ar: مساوئ الأخلاق
    en: Masawi al-Akhlaq
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 8243
      editor: مصطفى بن أبو النصر الشلبي
      publisher: مكتبة السوادي
  ids:
    openiti: 0327AbuBakrKharaiti.MasawiAkhlaq
  review:
    status: model-labelled

- id: itilal-al-qulub
  name:
    ar: اعتلال القلوب
    en: I'tilal al-Qulub
  genres:
    - hadith-collections
    - literature
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 1304
      editor: حمدي الدمرداش
  review:
    status: model-labelled

- id: fadilat-al-shukr
  name:
    ar: فضيلة الشكر لله على نعمته
    en: Fadilat al-Shukr
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13140
      publisher: دار الفكر
  ids:
    openiti: 0327AbuBakrKharaiti.FadilatShukr
  review:
    status: model-labelled

- id: hawatif-al-jinnan-al-kharaiti
  name:
    ar: هواتف الجنان
    en: Hawatif al-Jinnan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 28183
      editor: إبراهيم صالح
      publisher: دار البشائر
  ids:
    openiti: 0327AbuBakrKharaiti.HawatifJinan
  review:
    status: model-labelled
