- id: hadith-abi-bakr-ibn-al-anbari
  name:
    ar: حديث أبي بكر بن الأنباري
    en: Hadith Abi Bakr ibn al-Anbari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29781
  ids:
    openiti: 0360AbuBakrAnbari.Hadith
  sources:
    - work: shamela
      at: "29781"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-abi-bakr-al-anbari
  name:
    ar: حديث أبي بكر الأنباري
    en: Hadith Abi Bakr al-Anbari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29867
  sources:
    - work: shamela
      at: "29867"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaqa-min-hadith-abi-bakr-al-anbari
  name:
    ar: منتقى من حديث أبي بكر الأنباري
    en: Muntaqa min Hadith Abi Bakr al-Anbari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29868
  ids:
    openiti: 0360AbuBakrAnbari.MuntaqaMinHadith
  sources:
    - work: openiti
      at: 0360AbuBakrAnbari.MuntaqaMinHadith
      for:
        - author
    - work: shamela
      at: "29868"
      for:
        - name
        - author
  review:
    status: model-labelled
