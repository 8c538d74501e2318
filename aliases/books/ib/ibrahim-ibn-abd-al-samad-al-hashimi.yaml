- id: al-juz-al-awwal-min-amali-abi-ishaq
  name:
    ar: الجزء الأول من أمالي أبي إسحاق
    en: al-Juz al-Awwal min Amali Abi Ishaq
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9305
      publisher: مكتبة الرشد
  ids:
    openiti: 0325IbnCabdSamadBaghdadi.Amali
  review:
    status: model-labelled
