- id: majlisan-li-abi-bakr-al-anbari
  name:
    ar: مجلسان لأبي بكر العنبري
    en: Majlisan li-Abi Bakr al-Anbari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29716
  sources:
    - work: shamela
      at: "29716"
      for:
        - name
        - author
  review:
    status: model-labelled
