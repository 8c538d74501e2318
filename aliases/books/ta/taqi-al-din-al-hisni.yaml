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

- id: qam-al-nufus-wa-ruqyat-al-mayus
  name:
    ar: قمع النفوس ورقية المأيوس
    en: Qam al-Nufus wa-Ruqyat al-Ma'yus
    translit: Qamʻ al-nufūs wa-ruqyat al-maʼyūs
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1356
      for:
        - name
        - author
    - work: hadiyya
      at: 1/236
      for:
        - author
    - work: tdv
      at: hisni
      for:
        - name
        - author
    - work: fihrist
      at: work_4139
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daf-shubah-man-shabbaha-wa-tamarrada-wa-nasaba-dhalika
  name:
    ar: دفع شبه من شبه وتمرد ونسب ذلك إلى الإمام أحمد
    en: Daf Shubah man Shabbaha wa-Tamarrada wa-Nasaba Dhalika ila al-Imam Ahmad
    translit: Dafʻ shubah man shabbaha wa-tamarrada wa-nasaba dhālika ilá al-Imām Aḥmad
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0829TaqiDinDimashqiHisni.DafcShubh
  sources:
    - work: hadiyya
      at: 1/236
      for:
        - author
    - work: tdv
      at: hisni
      for:
        - name
        - author
    - work: openiti
      at: 0829TaqiDinDimashqiHisni.DafcShubh
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahwal-al-qubur-li-al-hisni
  name:
    ar: أهوال القبور للحصني
    en: Ahwal al-Qubur li-l-Hisni
    translit: Ahwāl al-qubūr lil-Ḥiṣnī
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/236
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sayr-al-salik-fi-asna-al-masalik
  name:
    ar: سير السالك في أسنى المسالك
    en: Sayr al-Salik fi Asna al-Masalik
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kashf
      at: 2/1013
      for:
        - name
        - author
  review:
    status: model-labelled
