- id: al-samt-ibn-abi-al-dunya
  name:
    ar: الصمت وآداب اللسان
    en: al-Samt wa Adab al-Lisan
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - الصمت
  editions:
    - shamela: 13039
  review:
    status: model-labelled

- id: makarim-al-akhlaq-ibn-abi-al-dunya
  name:
    ar: مكارم الأخلاق
    en: Makarim al-Akhlaq
  genres:
    - piety
  prominence: 2
  aliases:
    english-title:
      - The Noble Qualities of Character
  editions:
    - shamela: 13180
  review:
    status: model-labelled

- id: dhamm-al-dunya
  name:
    ar: ذم الدنيا
    en: Dhamm al-Dunya
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 21546
  review:
    status: model-labelled

- id: dhamm-al-malahi
  name:
    ar: ذم الملاهي
    en: Dhamm al-Malahi
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 8230
  review:
    status: model-labelled

- id: al-shukr-ibn-abi-al-dunya
  name:
    ar: الشكر
    en: al-Shukr
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 13036
  review:
    status: model-labelled

- id: al-faraj-bad-al-shidda-ibn-abi-al-dunya
  name:
    ar: الفرج بعد الشدة
    en: al-Faraj ba'd al-Shidda
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 9307
  review:
    status: model-labelled

- id: muhasabat-al-nafs-ibn-abi-al-dunya
  name:
    ar: محاسبة النفس
    en: Muhasabat al-Nafs
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 12739
  review:
    status: model-labelled

- id: man-asha-bad-al-mawt
  name:
    ar: من عاش بعد الموت
    en: Man Asha ba'd al-Mawt
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 13183
  review:
    status: model-labelled

- id: al-zuhd-ibn-abi-al-dunya
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 8216
  review:
    status: model-labelled
