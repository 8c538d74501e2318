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
  ids:
    openiti: 0648IbnKhalilHalabi.CawaliAbiHanifa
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
  ids:
    openiti: 0648IbnKhalilHalabi.CawaliHishamIbnCurwa
  review:
    status: model-labelled
