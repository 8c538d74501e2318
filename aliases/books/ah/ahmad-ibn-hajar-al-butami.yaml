- id: al-shaykh-muhammad-ibn-abd-al-wahhab-al-mujaddid-al-muftara-alayhi
  name:
    ar: الشيخ محمد بن عبد الوهاب المجدد المفترى عليه
    en: al-Shaykh Muhammad ibn Abd al-Wahhab al-Mujaddid al-Muftara Alayhi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7654
      publisher: دار الفتح
      place: الشارقة
      year: 1415/1995
  review:
    status: model-labelled

- id: muhammad-ibn-abd-al-wahhab-aqidatuhu-al-salafiyya
  name:
    ar: محمد بن عبد الوهاب عقيدته السلفية ودعوته الإصلاحية وثناء العلماء عليه
    en: Muhammad ibn Abd al-Wahhab Aqidatuhu al-Salafiyya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 11382
      publisher: مطبعة الحكومة
      place: مكة المكرمة
      year: 1395/1975
  review:
    status: model-labelled

- id: naqd-kalam-al-muftarin-ala-al-hanabila
  name:
    ar: نقض كلام المفترين على الحنابلة السلفيين
    en: Naqd Kalam al-Muftarin ala al-Hanabila
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 10896
      publisher: مكتبة ابن تيمية
      place: الكويت
      year: 1400/1980
  review:
    status: model-labelled
