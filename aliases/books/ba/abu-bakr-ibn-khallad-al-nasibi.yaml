- id: hadith-abi-bakr-ibn-khallad-al-nasibi
  name:
    ar: حديث أبي بكر بن خلاد النصيبي
    en: Hadith Abi Bakr ibn Khallad al-Nasibi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29897
  ids:
    openiti: 0359AbuBakrNasibi.Hadith
  sources:
    - work: shamela
      at: "29897"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-abi-bakr-al-nasibi
  name:
    ar: فوائد أبي بكر النصيبي
    en: Fawa'id Abi Bakr al-Nasibi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29779
  ids:
    openiti: 0359AbuBakrNasibi.Fawaid
  sources:
    - work: shamela
      at: "29779"
      for:
        - name
        - author
  review:
    status: model-labelled
