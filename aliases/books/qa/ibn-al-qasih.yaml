- id: siraj-al-qari
  name:
    ar: سراج القارئ المبتدي وتذكار المقرئ المنتهي
    en: Siraj al-Qari
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - سراج القارئ
  editions:
    - shamela: 95577
      editor: علي الضباع
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1373/1954
  relations:
    commentary-on:
      - al-shatibiyya
  ids:
    openiti: 0801IbnCuthmanIbnQasihBaghdadiCudhri.SirajQari
  sources:
    - work: kashf
      at: 1/647
      for:
        - author
    - work: hadiyya
      at: 1/727
      for:
        - name
        - author
    - work: kahhala
      at: 7/148
      for:
        - author
  review:
    status: model-labelled

- id: tuhfat-al-anam
  name:
    ar: تحفة الأنام في الوقف على الهمز لحمزة وهشام
    en: Tuhfat al-Anam fi al-Waqf ala al-Hamz li-Hamza wa-Hisham
    translit: Tuḥfat al-anām fī al-waqf ʻalá al-hamz li-Ḥamzah wa-Hishām
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/727
      for:
        - name
        - author
    - work: idah
      at: 1/243
      for:
        - name
        - author
    - work: kahhala
      at: 7/148
      for:
        - name
        - author
    - work: tdv
      at: ibnul-kasih
      for:
        - name
        - author
    - work: fihrist
      at: work_7740
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qurrat-al-ayn-fi-al-fath-wa-al-imala-wa-bayna-al-lafzayn
  name:
    ar: قرة العين في الفتح والإمالة وبين اللفظين
    en: Qurrat al-Ayn fi al-Fath wa-l-Imala wa-bayna al-Lafzayn
    translit: Qurrat al-ʻayn fī al-fatḥ wa-al-imālah wa-bayna al-lafẓayn
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1325
      for:
        - author
    - work: kahhala
      at: 7/148
      for:
        - author
    - work: tdv
      at: ibnul-kasih
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-mubtadi
  name:
    ar: هداية المبتدي في معرفة الأوقات بربع الدائرة الذي عليه المقنطرات
    en: Hidayat al-Mubtadi fi Ma'rifat al-Awqat bi-Rub al-Da'ira Alladhi Alayhi al-Muqantarat
    translit: Hidāyat al-mubtadī fī maʻrifat al-awqāt bi-rubʻ al-dāʼirah alladhī ʻalayhi al-muqanṭarāt
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/2041
      for:
        - name
        - author
    - work: hadiyya
      at: 1/727
      for:
        - name
        - author
    - work: kahhala
      at: 7/148
      for:
        - name
        - author
    - work: tdv
      at: ibnul-kasih
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durrat-al-afkar
  name:
    ar: درة الأفكار في معرفة أوقات الليل والنهار
    en: Durrat al-Afkar fi Ma'rifat Awqat al-Layl wa-l-Nahar
    translit: Durrat al-afkār fī maʻrifat awqāt al-layl wa-al-nahār
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/738
      for:
        - name
        - author
    - work: hadiyya
      at: 1/727
      for:
        - name
        - author
    - work: kahhala
      at: 7/148
      for:
        - name
        - author
    - work: tdv
      at: ibnul-kasih
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mustalah-al-isharat
  name:
    ar: مصطلح الإشارات في القراءات الزوائد المروية عن الثقات
    en: Mustalah al-Isharat fi al-Qira'at al-Zawa'id al-Marwiyya an al-Thiqat
    translit: Muṣṭalaḥ al-ishārāt fī al-qirāʼāt al-zawāʼid al-marwīyah ʻan al-thiqāt
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1711
      for:
        - author
      says:
        name: مصطلح الإشارات في القراءات الزوائد الثلاثة عشرة المروية عن الثقات
    - work: hadiyya
      at: 1/727
      for:
        - author
      says:
        name: مصطلح الإشارات في القراءات الزائدة المروية عن الثقات
    - work: tdv
      at: ibnul-kasih
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-tullab-fi-al-amal-bi-rub-al-asturlab
  name:
    ar: تحفة الطلاب في العمل بربع الأسطرلاب
    en: Tuhfat al-Tullab fi al-Amal bi-Rub al-Asturlab
    translit: Tuḥfat al-ṭullāb fī al-ʻamal bi-rubʻ al-asṭurlāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/369
      for:
        - name
        - author
    - work: hadiyya
      at: 1/727
      for:
        - name
        - author
    - work: tdv
      at: ibnul-kasih
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-fawaid-wa-taqrib-al-mutabaid
  name:
    ar: تلخيص الفوائد وتقريب المتباعد
    en: Talkhis al-Fawa'id wa-Taqrib al-Mutaba'id
    translit: Talkhīṣ al-fawāʼid wa-taqrīb al-mutabāʻid
  genres:
    - quranic-sciences
  prominence: 2
  relations:
    commentary-on:
      - aqilat-atrab-al-qasaid
  sources:
    - work: tdv
      at: ibnul-kasih
      for:
        - name
        - author
    - work: fihrist
      at: work_5278
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-ashab
  name:
    ar: تذكرة الأصحاب في تقدير الإعراب
    en: Tadhkirat al-Ashab fi Taqdir al-I'rab
    translit: Tadhkirat al-aṣḥāb fī taqdīr al-iʻrāb
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/727
      for:
        - name
        - author
    - work: idah
      at: 1/272
      for:
        - name
        - author
    - work: tdv
      at: ibnul-kasih
      for:
        - name
        - author
  review:
    status: model-labelled
