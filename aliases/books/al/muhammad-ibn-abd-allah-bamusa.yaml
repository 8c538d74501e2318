- id: isaf-al-akhyar
  name:
    ar: إسعاف الأخيار بما اشتهر ولم يصح من الأحاديث والآثار والقصص والأشعار
    en: Is'af al-Akhyar
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 862
      publisher: مكتبة الأسدي
      place: مكة المكرمة
      year: 1432/2011
      volumes: 2
  review:
    status: model-labelled
