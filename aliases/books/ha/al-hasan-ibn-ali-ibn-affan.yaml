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
      place: طنطا
      year: 1413
  ids:
    openiti: 0270IbnCaffanKufi.AmaliWaQiraa
  sources:
    - work: openiti
      at: 0270IbnCaffanKufi.AmaliWaQiraa
      for:
        - author
    - work: shamela
      at: "12998"
      for:
        - name
        - author
  review:
    status: model-labelled
