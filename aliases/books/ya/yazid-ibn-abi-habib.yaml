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
  ids:
    openiti: 0128IbnAbiHabibMisri.AhadithYazid
  review:
    status: model-labelled
