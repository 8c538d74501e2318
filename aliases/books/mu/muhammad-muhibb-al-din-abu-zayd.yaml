- id: al-intisar-li-al-salaf-al-akhyar
  name:
    ar: الانتصار للسلف الأخيار
    en: al-Intisar li-l-Salaf al-Akhyar
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 19449
      publisher: الرواد
      year: 1428/2007
  review:
    status: model-labelled

- id: maalim-al-din-min-ahadith-al-sadiq-al-amin
  name:
    ar: معالم الدين من أحاديث الصادق الأمين
    en: Ma'alim al-Din min Ahadith al-Sadiq al-Amin
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 124909
      publisher: دار مشارق الأنوار للبحث العلمي
      year: 1434/2013
  review:
    status: model-labelled

- id: manhaj-al-khatib-al-baghdadi-fi-naqd-al-hadith
  name:
    ar: منهج الخطيب البغدادي في نقد الحديث
    en: Manhaj al-Khatib al-Baghdadi fi Naqd al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 809
      publisher: المكتبة العمرية
      year: 1441/2020
  review:
    status: model-labelled
