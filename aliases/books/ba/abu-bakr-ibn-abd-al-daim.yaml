- id: awali-abi-bakr-ibn-abd-al-daim
  name:
    ar: عوالي أبي بكر بن عبد الدائم
    en: Awali Abi Bakr ibn Abd al-Da'im
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29481
  ids:
    openiti: 0718IbnAhmadNabulusi.Cawali
  sources:
    - work: shamela
      at: "29481"
      for:
        - name
        - author
  review:
    status: model-labelled
