- id: ahadith-yazid-ibn-abi-habib-al-misri
  name:
    ar: أحاديث يزيد بن أبي حبيب المصري
    en: Ahadith Yazid ibn Abi Habib al-Misri
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30310
      editor: حمزة أحمد الزين
      publisher: دار الحديث
      place: القاهرة
      year: 1424/2004
  ids:
    openiti: 0128IbnAbiHabibMisri.AhadithYazid
  sources:
    - work: openiti
      at: 0128IbnAbiHabibMisri.AhadithYazid
      for:
        - author
  review:
    status: model-labelled
