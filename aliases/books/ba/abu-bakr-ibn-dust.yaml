- id: ahadith-min-amali-abi-bakr-ibn-dust
  name:
    ar: أحاديث من أمالي أبي بكر ابن دوست
    en: Ahadith min Amali Abi Bakr Ibn Dust
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12818
  ids:
    openiti: 0381IbnYusufCallaf.Amali
  sources:
    - work: shamela
      at: "12818"
      for:
        - name
        - author
  review:
    status: model-labelled
