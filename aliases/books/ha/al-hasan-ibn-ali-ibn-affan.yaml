- id: al-amali-wa-al-qiraa
  name:
    ar: الأمالي والقراءة
    en: al-Amali wa-l-Qira'a
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12998
      editor: مسعد عبد الحميد
      publisher: دار الصحابة للتراث
  ids:
    openiti: 0270IbnCaffanKufi.AmaliWaQiraa
  review:
    status: model-labelled
