- id: al-asmaiyyat
  name:
    ar: الأصمعيات
    en: al-Asma'iyyat
    translit: al-Aṣmaʻīyāt
  role: compiler
  genres:
    - poetry
  prominence: 3
  editions:
    - shamela: 6905
      editor: أحمد محمد شاكر وعبد السلام محمد هارون
      publisher: دار المعارف
      year: 1993 CE
  ids:
    openiti: 0216IbnQuraybAsmaci.Asmaciyyat
  sources:
    - work: zirikli
      at: الاصمعي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fuhulat-al-shuara
  name:
    ar: فحولة الشعراء
    en: Fuhulat al-Shu'ara
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1597
      editor: ش. توري
      publisher: دار الكتاب الجديد
      place: بيروت
      year: 1400/1980
      volumes: 1
  ids:
    openiti: 0216IbnQuraybAsmaci.FuhulatShucara
  sources:
    - work: openiti
      at: 0216IbnQuraybAsmaci.FuhulatShucara
      for:
        - author
    - work: shamela
      at: "1597"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibil-al-asmai
  name:
    ar: الإبل
    en: al-Ibil
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 9208
      editor: حاتم صالح الضامن
      publisher: دار البشائر
      place: دمشق
      year: 1424/2003
      volumes: 1
  ids:
    openiti: 0216IbnQuraybAsmaci.Ibl
  sources:
    - work: idah
      at: 2/261
      for:
        - name
        - author
    - work: hadiyya
      at: 1/623
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "61"
      for:
        - name
        - author
    - work: zirikli
      at: الاصمعي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sha-al-asmai
  name:
    ar: الشاء
    en: al-Sha
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 8826
      editor: صبيح التميمي
      publisher: دار أسامة
      place: بيروت
      year: 1407/1987
      volumes: 1
  ids:
    openiti: 0216IbnQuraybAsmaci.Sha
  sources:
    - work: idah
      at: 2/304
      for:
        - name
        - author
    - work: zirikli
      at: الاصمعي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khalq-al-insan
  name:
    ar: خلق الإنسان
    en: Khalq al-Insan
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 5405
  ids:
    openiti: 0216IbnQuraybAsmaci.KhalqInsan
  sources:
    - work: hadiyya
      at: 1/623
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "61"
      for:
        - name
        - author
    - work: zirikli
      at: الاصمعي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farq-li-al-asmai
  name:
    ar: الفرق للأصمعي
    en: al-Farq li-l-Asma'i
    translit: al-Farq lil-Aṣmaʻī
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/623
      for:
        - name
        - author
    - work: zirikli
      at: الاصمعي
      for:
        - name
        - author
    - work: tdv
      at: asmai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutaradif-li-al-asmai
  name:
    ar: المترادف للأصمعي
    en: al-Mutaradif li-l-Asma'i
    translit: al-Mutarādif lil-Aṣmaʻī
  genres:
    - philology
  prominence: 2
  aliases:
    popular-name:
      - ما اختلفت ألفاظه واتفقت معانيه
  sources:
    - work: zirikli
      at: الاصمعي
      for:
        - name
        - author
    - work: tdv
      at: asmai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-addad-li-al-asmai
  name:
    ar: الأضداد للأصمعي
    en: al-Addad li-l-Asma'i
    translit: al-Aḍdād lil-Aṣmaʻī
  attribution: disputed
  attribution_note: Some modern scholars hold that the text printed under his name is Ibn al-Sikkit's.
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/623
      for:
        - name
        - author
    - work: zirikli
      at: الاصمعي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nabat-wa-al-shajar-li-al-asmai
  name:
    ar: النبات والشجر للأصمعي
    en: al-Nabat wa-l-Shajar li-l-Asma'i
    translit: al-Nabāt wa-al-shajar lil-Aṣmaʻī
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/624
      for:
        - author
    - work: zirikli
      at: الاصمعي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qalb-wa-al-ibdal-li-al-asmai
  name:
    ar: القلب والإبدال للأصمعي
    en: al-Qalb wa-l-Ibdal li-l-Asma'i
    translit: al-Qalb wa-al-ibdāl lil-Aṣmaʻī
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 2/1355
      for:
        - name
        - author
    - work: hadiyya
      at: 1/623
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wuhush-li-al-asmai
  name:
    ar: الوحوش للأصمعي
    en: al-Wuhush li-l-Asma'i
    translit: al-Wuḥūsh lil-Aṣmaʻī
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/624
      for:
        - name
        - author
    - work: zirikli
      at: الاصمعي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-darat-li-al-asmai
  name:
    ar: الدارات للأصمعي
    en: al-Darat li-l-Asma'i
    translit: al-Dārāt lil-Aṣmaʻī
  genres:
    - philology
  prominence: 2
  sources:
    - work: zirikli
      at: الاصمعي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khayl-li-al-asmai
  name:
    ar: الخيل للأصمعي
    en: al-Khayl li-l-Asma'i
    translit: al-Khayl lil-Aṣmaʻī
  genres:
    - philology
  prominence: 2
  ids:
    openiti: 0216IbnQuraybAsmaci.Khayl
  sources:
    - work: openiti
      at: 0216IbnQuraybAsmaci.Khayl
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudhakkar-wa-al-muannath-li-al-asmai
  name:
    ar: المذكر والمؤنث للأصمعي
    en: al-Mudhakkar wa-l-Mu'annath li-l-Asma'i
    translit: al-Mudhakkar wa-al-muʼannath lil-Aṣmaʻī
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/623
      for:
        - name
        - author
    - work: idah
      at: 2/330
      for:
        - name
        - author
    - work: kahhala
      at: 6/187
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nawadir-al-arab-al-asmai
  name:
    ar: نوادر الأعراب للأصمعي
    en: Nawadir al-A'rab li-l-Asma'i
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 6/187
      for:
        - name
        - author
    - work: hadiyya
      at: 1/624
      for:
        - name
        - author
    - work: kashf
      at: 2/1979
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-maysir-wa-l-qidah-al-asmai
  name:
    ar: كتاب الميسر والقداح للأصمعي
    en: Kitab al-Maysir wa-l-Qidah li-l-Asma'i
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/624
      for:
        - name
        - author
    - work: idah
      at: 2/341
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-lughat-al-asmai
  name:
    ar: كتاب اللغات للأصمعي
    en: Kitab al-Lughat li-l-Asma'i
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 6/187
      for:
        - name
        - author
    - work: hadiyya
      at: 1/623
      for:
        - name
        - author
    - work: kashf
      at: 2/1454
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usul-al-kalam-al-asmai
  name:
    ar: أصول الكلام للأصمعي
    en: Usul al-Kalam li-l-Asma'i
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/623
      for:
        - name
        - author
    - work: kashf
      at: 1/114
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miyah-al-arab-al-asmai
  name:
    ar: مياه العرب للأصمعي
    en: Miyah al-Arab li-l-Asma'i
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/624
      for:
        - name
        - author
    - work: kashf
      at: 2/1916
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-maqsur-wa-l-mamdud-al-asmai
  name:
    ar: كتاب المقصور والممدود للأصمعي
    en: Kitab al-Maqsur wa-l-Mamdud li-l-Asma'i
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/624
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-akhbiya-wa-l-buyut
  name:
    ar: كتاب الأخبية والبيوت
    en: Kitab al-Akhbiya wa-l-Buyut
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/623
      for:
        - name
        - author
    - work: idah
      at: 2/264
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-jazirat-al-arab-al-asmai
  name:
    ar: كتاب جزيرة العرب للأصمعي
    en: Kitab Jazirat al-Arab li-l-Asma'i
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/623
      for:
        - name
        - author
    - work: idah
      at: 2/285
      for:
        - name
        - author
  review:
    status: model-labelled
