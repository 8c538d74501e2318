- id: al-shula-fi-shuyukh-al-khatib-fi-al-rihla
  name:
    ar: الشعلة في شيوخ الخطيب في الرحلة
    en: al-Shu'la fi Shuyukh al-Khatib fi al-Rihla
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1460
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1432/2011
  review:
    status: model-labelled

- id: rihlat-al-fudala
  name:
    ar: رحلة الفضلاء كما وردت بها الأنباء
    en: Rihlat al-Fudala
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1457
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1432/2011
  review:
    status: model-labelled

- id: silsilat-al-fawaid-al-hadithiyya-wa-al-fiqhiyya
  name:
    ar: سلسلة الفوائد الحديثية والفقهية
    en: Silsilat al-Fawa'id al-Hadithiyya wa-l-Fiqhiyya
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 1146
      publisher: دار اللؤلؤة
      year: 1443-1445
      volumes: 15
  review:
    status: model-labelled
