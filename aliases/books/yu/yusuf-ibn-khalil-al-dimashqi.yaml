- id: awali-abi-hanifa
  name:
    ar: عوالي أبي حنيفة
    en: Awali Abi Hanifa
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12741
      editor: خالد العواد
      publisher: دار الفرفور
      place: دمشق
      year: 1422/2001
  ids:
    openiti: 0648IbnKhalilHalabi.CawaliAbiHanifa
  sources:
    - work: openiti
      at: 0648IbnKhalilHalabi.CawaliAbiHanifa
      for:
        - author
    - work: shamela
      at: "12741"
      for:
        - author
  review:
    status: model-labelled

- id: awali-hisham-ibn-urwa
  name:
    ar: عوالي هشام بن عروة وغيره
    en: Awali Hisham ibn Urwa
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26561
      editor: أبو عبد الله حمزة الجزائري
      publisher: الدار الأثرية
      year: 2009 CE
  ids:
    openiti: 0648IbnKhalilHalabi.CawaliHishamIbnCurwa
  sources:
    - work: kahhala
      at: 13/297
      for:
        - author
  review:
    status: model-labelled
