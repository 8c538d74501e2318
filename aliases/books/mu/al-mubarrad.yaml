- id: al-kamil-al-mubarrad
  name:
    ar: الكامل في اللغة والأدب
    en: al-Kamil fi al-Lugha wa-l-Adab
    translit: al-Kāmil fī al-lughah wa-al-adab
  genres:
    - literature
    - philology
  prominence: 4
  aliases:
    short-title:
      - الكامل
      - الكامل في الأدب
    english-gloss:
      - The Complete Book on Language and Literature
      - The Perfect Book on Language and Literature
  editions:
    - shamela: 8505
      editor: محمد أبو الفضل إبراهيم
      publisher: دار الفكر العربي
      place: القاهرة
      year: 1417/1997
      volumes: 4
    - editor: William Wright
      place: Leipzig
      year: 1864-1892 CE
    - editor: محمد أحمد الدالي
      publisher: مؤسسة الرسالة
      place: بيروت
      volumes: 4
  ids:
    openiti: 0285IbnYazidMubarrad.KamilFiLugha
  sources:
    - work: kashf
      at: 2/1382
      for:
        - author
    - work: zirikli
      at: المبرد
      for:
        - author
  review:
    status: model-labelled

- id: al-muqtadab
  name:
    ar: المقتضب
    en: al-Muqtadab
    translit: al-Muqtaḍab
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 6965
      editor: محمد عبد الخالق عضيمة
      publisher: عالم الكتب
      place: بيروت
      volumes: 4
  ids:
    openiti: 0285IbnYazidMubarrad.Muqtadab
  sources:
    - work: kahhala
      at: 12/114
      for:
        - name
        - author
    - work: zirikli
      at: المبرد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taazi-wa-al-marathi
  name:
    ar: التعازي والمراثي
    en: al-Ta'azi wa-l-Marathi
  genres:
    - literature
  prominence: 2
  aliases:
    full-title:
      - التعازي والمراثي والمواعظ والوصايا
  editions:
    - shamela: 21554
      editor: إبراهيم محمد حسن الجمل
      publisher: دار نهضة مصر
      volumes: 1
  ids:
    openiti: 0285IbnYazidMubarrad.Tacazi
  sources:
    - work: idah
      at: 2/282
      for:
        - author
    - work: hadiyya
      at: 2/20
      for:
        - author
    - work: zirikli
      at: المبرد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fadil-al-mubarrad
  name:
    ar: الفاضل
    en: al-Fadil
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10508
      publisher: دار الكتب المصرية
      place: القاهرة
      year: 1421
      volumes: 1
  ids:
    openiti: 0285IbnYazidMubarrad.Fadil
  sources:
    - work: idah
      at: 2/317
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-ajaz-abyat
  name:
    ar: رسالة في أعجاز أبيات تغني في التمثيل عن صدورها
    en: Risala fi A'jaz Abyat
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 966
  review:
    status: model-labelled

- id: nasab-adnan-wa-qahtan
  name:
    ar: نسب عدنان وقحطان
    en: Nasab Adnan wa-Qahtan
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 28170
      editor: عبد العزيز الميمني الراجكوتي
      publisher: لجنة التأليف والترجمة والنشر
      year: 1354/1936
  ids:
    openiti: 0285IbnYazidMubarrad.NasabCadnan
  sources:
    - work: hadiyya
      at: 2/21
      for:
        - name
        - author
    - work: kahhala
      at: 12/114
      for:
        - name
        - author
    - work: zirikli
      at: المبرد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudhakkar-wa-al-muannath-li-al-mubarrad
  name:
    ar: المذكر والمؤنث للمبرد
    en: al-Mudhakkar wa-l-Mu'annath li-l-Mubarrad
    translit: al-Mudhakkar wa-al-muʼannath lil-Mubarrad
  genres:
    - philology
  prominence: 2
  ids:
    openiti: 0285IbnYazidMubarrad.MudhakkarWaMuannath
  sources:
    - work: hadiyya
      at: 2/21
      for:
        - name
        - author
    - work: idah
      at: 2/330
      for:
        - name
        - author
    - work: zirikli
      at: المبرد
      for:
        - name
        - author
    - work: tdv
      at: muberred
      for:
        - name
        - author
    - work: openiti
      at: 0285IbnYazidMubarrad.MudhakkarWaMuannath
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-ittafaqa-lafzuhu-wa-ikhtalafa-manahu
  name:
    ar: ما اتفق لفظه واختلف معناه من القرآن المجيد
    en: Ma Ittafaqa Lafzuhu wa-Ikhtalafa Ma'nahu min al-Qur'an al-Majid
    translit: Mā ittafaqa lafẓuhu wa-ikhtalafa maʻnāhu min al-Qurʼān al-majīd
  genres:
    - quranic-sciences
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/21
      for:
        - name
        - author
    - work: tdv
      at: muberred
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-lamiyyat-al-arab-li-al-mubarrad
  name:
    ar: شرح لامية العرب للمبرد
    en: Sharh Lamiyyat al-Arab li-l-Mubarrad
    translit: Sharḥ Lāmīyat al-ʻArab lil-Mubarrad
  attribution: disputed
  attribution_note: Modern scholars doubt that it is his.
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - lamiyyat-al-arab
  ids:
    openiti: 0285IbnYazidMubarrad.SharhLamiyya
  sources:
    - work: zirikli
      at: المبرد
      for:
        - name
        - author
    - work: openiti
      at: 0285IbnYazidMubarrad.SharhLamiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-huruf-fi-maani-al-quran
  name:
    ar: الحروف في معاني القرآن
    en: al-Huruf fi Ma'ani al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/20
      for:
        - name
        - author
    - work: idah
      at: 2/289
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-l-mamdud-al-mubarrad
  name:
    ar: المقصور والممدود للمبرد
    en: al-Maqsur wa-l-Mamdud li-l-Mubarrad
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 12/114
      for:
        - name
        - author
    - work: hadiyya
      at: 2/21
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-al-dawahi-ind-al-arab
  name:
    ar: أسماء الدواهي عند العرب
    en: Asma al-Dawahi ind al-Arab
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/20
      for:
        - name
        - author
    - work: idah
      at: 2/267
      for:
        - name
        - author
  review:
    status: model-labelled

- id: darurat-al-shir-al-mubarrad
  name:
    ar: ضرورة الشعر للمبرد
    en: Darurat al-Shi'r li-l-Mubarrad
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/20
      for:
        - name
        - author
    - work: kashf
      at: 2/1087
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irab-al-quran-al-mubarrad
  name:
    ar: إعراب القرآن للمبرد
    en: I'rab al-Qur'an li-l-Mubarrad
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/20
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hathth-ala-al-adab-wa-l-sidq
  name:
    ar: الحث على الأدب والصدق
    en: al-Hathth ala al-Adab wa-l-Sidq
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/20
      for:
        - name
        - author
    - work: idah
      at: 2/288
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mana-kitab-sibawayh
  name:
    ar: معنى كتاب سيبويه
    en: Ma'na Kitab Sibawayh
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/21
      for:
        - name
        - author
    - work: idah
      at: 2/334
      for:
        - name
        - author
  review:
    status: model-labelled
