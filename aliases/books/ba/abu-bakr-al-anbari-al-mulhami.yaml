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
  review:
    status: model-labelled
