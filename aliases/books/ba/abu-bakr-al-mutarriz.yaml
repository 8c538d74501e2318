- id: fawaid-abi-bakr-al-qasim-al-mutarriz
  name:
    ar: فوائد أبي بكر القاسم المطرز وأماليه
    en: Fawa'id Abi Bakr al-Qasim al-Mutarriz
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9563
      editor: ناصر بن محمد المنيع
  ids:
    openiti: 0305IbnZakariyaMutarriz.Fawaid
  review:
    status: model-labelled
