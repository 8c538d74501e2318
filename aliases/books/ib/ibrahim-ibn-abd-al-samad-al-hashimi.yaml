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
      editor: عبد الرحيم محمد بن أحمد القشقري
      publisher: مكتبة الرشد
      place: الرياض
      year: 1420/1999
  ids:
    openiti: 0325IbnCabdSamadBaghdadi.Amali
  sources:
    - work: shamela
      at: "9305"
      for:
        - name
        - author
  review:
    status: model-labelled
