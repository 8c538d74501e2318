- id: al-ashaira-fi-mizan-ahl-al-sunna
  name:
    ar: الأشاعرة في ميزان أهل السنة
    en: al-Asha'ira fi Mizan Ahl al-Sunna
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 14616
      publisher: المبرة الخيرية لعلوم القرآن والسنة
      place: الكويت
      year: 1428/2007
      volumes: 1
  review:
    status: model-labelled
