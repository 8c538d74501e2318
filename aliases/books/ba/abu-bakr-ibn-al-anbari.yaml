- id: al-zahir-ibn-al-anbari
  name:
    ar: الزاهر في معاني كلمات الناس
    en: al-Zahir fi Ma'ani Kalimat al-Nas
  genres:
    - philology
  prominence: 2
  aliases:
    short-title:
      - الزاهر
  editions:
    - shamela: 5644
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0328AbuBakrIbnAnbari.ZahirFiMacani
  review:
    status: model-labelled

- id: al-addad-ibn-al-anbari
  name:
    ar: الأضداد
    en: al-Addad
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 17077
  ids:
    openiti: 0328AbuBakrIbnAnbari.Addad
  review:
    status: model-labelled

- id: idah-al-waqf-wa-al-ibtida
  name:
    ar: إيضاح الوقف والابتداء
    en: Idah al-Waqf wa al-Ibtida
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 14255
  ids:
    openiti: 0328AbuBakrIbnAnbari.IdahWaqfWaIbtida
  review:
    status: model-labelled

- id: sharh-al-qasaid-al-sab
  name:
    ar: شرح القصائد السبع الطوال الجاهليات
    en: Sharh al-Qasa'id al-Sab al-Tiwal
  genres:
    - poetry
  prominence: 2
  aliases:
    short-title:
      - شرح القصائد السبع الطوال
  editions:
    - shamela: 124335
  relations:
    commentary-on:
      - al-muallaqat
  ids:
    openiti: 0328AbuBakrIbnAnbari.SharhQasaidSabc
  review:
    status: model-labelled

- id: al-mudhakkar-wa-al-muannath-abu-bakr-ibn-al-anbari
  name:
    ar: المذكر والمؤنث
    en: al-Mudhakkar wa-l-Mu'annath
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 17819
  ids:
    openiti: 0328AbuBakrIbnAnbari.MudhakkarWaMuannath
  review:
    status: model-labelled

- id: majlis-min-amali-ibn-al-anbari
  name:
    ar: مجلس من أمالي ابن الأنباري
    en: Majlis min Amali Ibn al-Anbari
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26738
      editor: إبراهيم صالح
      publisher: دار البشائر
  ids:
    openiti: 0328AbuBakrIbnAnbari.MajlisMinAmali
  review:
    status: model-labelled
