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
      publisher: دار الوطن
      year: 1421/2000
  ids:
    openiti: 0305IbnZakariyaMutarriz.Fawaid
  sources:
    - work: shamela
      at: "9563"
      for:
        - name
        - author
  review:
    status: model-labelled
