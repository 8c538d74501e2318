- id: al-sira-al-nabawiyya-kama-jaat-fi-al-ahadith-al-sahiha
  name:
    ar: السيرة النبوية كما جاءت في الأحاديث الصحيحة
    en: al-Sira al-Nabawiyya kama Ja'at fi al-Ahadith al-Sahiha
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 123668
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1424/2004
      volumes: 4
  review:
    status: model-labelled

- id: al-sahih-min-ahadith-al-sira-al-nabawiyya
  name:
    ar: الصحيح من أحاديث السيرة النبوية
    en: al-Sahih min Ahadith al-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 123669
      publisher: دار مدار الوطن
      place: الرياض
      year: 1432/2011
  review:
    status: model-labelled
