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
      editor: علي عبد الحميد بلطجي ومحمد وهبي سليمان
      publisher: دار الخير
      place: دمشق
      year: 1994 CE
  relations:
    commentary-on:
      - matn-abi-shuja
  ids:
    openiti: 0829TaqiDinDimashqiHisni.KifayatAkhyar
  sources:
    - work: hadiyya
      at: 1/236
      for:
        - author
    - work: fihrist
      at: work_2279
      for:
        - author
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
      editor: عبد الرحمن بن عبد الله الشعلان وجبريل بن محمد بن حسن البصيلي
      publisher: مكتبة الرشد
      place: الرياض
      year: 1418/1997
      volumes: 4
  sources:
    - work: kahhala
      at: 3/74
      for:
        - name
        - author
  review:
    status: model-labelled
