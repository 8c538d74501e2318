- id: hujaj-al-quran
  name:
    ar: حجج القرآن
    en: Hujaj al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 5548
      editor: أحمد عمر المحمصاني الأزهري
      publisher: مطبعة الموسوعات
      year: 1320/1902
  ids:
    openiti: 0630IbnMuhammadBadrDinRazi.HujajQuran
  sources:
    - work: kahhala
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mabahith-al-tafsir
  name:
    ar: مباحث التفسير
    en: Mabahith al-Tafsir
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 30518
      editor: حاتم بن عابد بن عبد الله القرشي
      publisher: دار كنوز إشبيليا
      year: 1430/2009
  relations:
    study-of:
      - tafsir-al-thalabi
  ids:
    openiti: 0630IbnMuhammadBadrDinRazi.MabahithTafsir
  sources:
    - work: openiti
      at: 0630IbnMuhammadBadrDinRazi.MabahithTafsir
      for:
        - author
    - work: shamela
      at: "30518"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-quran-abu-al-fadail-ibn-al-muzaffar-al-razi
  name:
    ar: لطائف القرآن لأبي الفضائل ابن المظفر الرازي
    en: Lata'if al-Qur'an li-Abi al-Fada'il Ibn al-Muzaffar al-Razi
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/158
      for:
        - name
        - author
    - work: hadiyya
      at: 1/92
      for:
        - name
        - author
    - work: idah
      at: 2/405
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adhkar-al-quran-abu-al-fadail-ibn-al-muzaffar-al-razi
  name:
    ar: أذكار القرآن لأبي الفضائل ابن المظفر الرازي
    en: Adhkar al-Qur'an li-Abi al-Fada'il Ibn al-Muzaffar al-Razi
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/158
      for:
        - name
        - author
    - work: hadiyya
      at: 1/92
      for:
        - name
        - author
    - work: idah
      at: 1/53
      for:
        - name
        - author
  review:
    status: model-labelled
