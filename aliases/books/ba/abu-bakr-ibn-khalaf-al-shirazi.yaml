- id: majlis-min-amali-abi-bakr-al-shirazi
  name:
    ar: مجلس من أمالي أبي بكر الشيرازي
    en: Majlis min Amali Abi Bakr al-Shirazi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12287
  ids:
    openiti: 0487IbnCaliShirazi.Amali
  sources:
    - work: shamela
      at: "12287"
      for:
        - name
        - author
  review:
    status: model-labelled
