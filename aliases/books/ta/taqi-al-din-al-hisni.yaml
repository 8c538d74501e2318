- id: kifayat-al-akhyar
  name:
    ar: كفاية الأخيار في حل غاية الاختصار
    en: Kifayat al-Akhyar
    translit: Kifāyat al-akhyār fī ḥall Ghāyat al-ikhtiṣār
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - كفاية الأخيار
  editions:
    - shamela: 6140
      publisher: دار الخير
  relations:
    commentary-on:
      - matn-abi-shuja
  ids:
    openiti: 0829TaqiDinDimashqiHisni.KifayatAkhyar
  review:
    status: model-labelled

- id: al-qawaid-li-al-hisni
  name:
    ar: القواعد
    en: al-Qawa'id
  genres:
    - legal-maxims
  prominence: 2
  aliases:
    popular-name:
      - القواعد للحصني
  editions:
    - shamela: 127669
  review:
    status: model-labelled
