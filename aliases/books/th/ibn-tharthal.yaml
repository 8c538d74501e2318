- id: juz-ibn-tharthal
  name:
    ar: جزء ابن ثرثال
    en: Juz Ibn Tharthal
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30114
      editor: نبيل سعد الدين جرار
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1440/2019
    - shamela: 12852
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
      canonical: true
      reason: The largest of the rows whose size the catalogue gives.
  sources:
    - work: kashf
      at: 1/583
      for:
        - name
        - author
  review:
    status: model-labelled
