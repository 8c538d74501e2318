- id: al-takmila-li-kitab-al-sila
  name:
    ar: التكملة لكتاب الصلة
    en: al-Takmila li-Kitab al-Sila
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6608
      editor: عبد السلام الهراس
      publisher: دار الفكر
  relations:
    continuation-of:
      - al-sila-ibn-bashkuwal
  ids:
    openiti: 0658IbnAbbar.TakmilaLiSila
  review:
    status: model-labelled

- id: al-hulla-al-siyara
  name:
    ar: الحلة السيراء
    en: al-Hulla al-Siyara
  genres:
    - biography
    - literature
  prominence: 2
  editions:
    - shamela: 6630
      editor: حسين مؤنس
      publisher: دار المعارف
  ids:
    openiti: 0658IbnAbbar.HullaSiyara
  review:
    status: model-labelled

- id: itab-al-kuttab
  name:
    ar: إعتاب الكتاب
    en: I'tab al-Kuttab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 8190
      editor: صالح الأشتر
  review:
    status: model-labelled

- id: tuhfat-al-qadim
  name:
    ar: تحفة القادم
    en: Tuhfat al-Qadim
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 26108
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0658IbnAbbar.TuhfatQadim
  review:
    status: model-labelled

- id: mujam-ashab-al-qadi-abi-ali-al-sadafi
  name:
    ar: معجم أصحاب القاضي أبي علي الصدفي
    en: Mu'jam Ashab al-Qadi Abi Ali al-Sadafi
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 28740
      publisher: مكتبة الثقافة الدينية
  ids:
    openiti: 0658IbnAbbar.MucjamAshab
  review:
    status: model-labelled
