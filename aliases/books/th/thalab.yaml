- id: fasih-thalab
  name:
    ar: الفصيح
    en: al-Fasih
    translit: al-Faṣīḥ
  genres:
    - philology
  prominence: 3
  aliases:
    popular-name:
      - فصيح ثعلب
  editions:
    - shamela: 96608
      editor: عاطف مدكور
      publisher: دار المعارف
      volumes: 1
  ids:
    openiti: 0291IbnYahyaThaclab.Fasih
  sources:
    - work: hadiyya
      at: 1/54
      for:
        - name
        - author
    - work: fihrist
      at: work_1404
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majalis-thalab
  name:
    ar: مجالس ثعلب
    en: Majalis Tha'lab
  genres:
    - philology
    - literature
  prominence: 2
  editions:
    - shamela: 605
  ids:
    openiti: 0291IbnYahyaThaclab.MajalisThaclab
  sources:
    - work: kashf
      at: 2/1591
      for:
        - author
  review:
    status: model-labelled

- id: qawaid-al-shir
  name:
    ar: قواعد الشعر
    en: Qawa'id al-Shi'r
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 3018
      editor: رمضان عبد التواب
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1995 CE
  ids:
    openiti: 0291IbnYahyaThaclab.QawacidShicr
  sources:
    - work: openiti
      at: 0291IbnYahyaThaclab.QawacidShicr
      for:
        - author
    - work: shamela
      at: "3018"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masun-fi-al-nahw
  name:
    ar: المصون في النحو
    en: al-Masun fi al-Nahw
    translit: al-Maṣūn fī al-naḥw
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1712
      for:
        - name
        - author
    - work: hadiyya
      at: 1/54
      for:
        - name
        - author
    - work: kahhala
      at: 2/203
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maani-al-shir-li-thalab
  name:
    ar: معاني الشعر لثعلب
    en: Ma'ani al-Shi'r li-Tha'lab
    translit: Maʻānī al-shiʻr li-Thaʻlab
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1729
      for:
        - name
        - author
    - work: hadiyya
      at: 1/54
      for:
        - name
        - author
    - work: kahhala
      at: 2/203
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-quran-thalab
  name:
    ar: غريب القرآن لثعلب
    en: Gharib al-Qur'an li-Tha'lab
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/54
      for:
        - name
        - author
    - work: tdv
      at: saleb
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maani-al-quran-thalab
  name:
    ar: معاني القرآن لثعلب
    en: Ma'ani al-Qur'an li-Tha'lab
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 2/203
      for:
        - name
        - author
    - work: hadiyya
      at: 1/54
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-yajri-wa-ma-la-yajri
  name:
    ar: ما يجري وما لا يجري
    en: Ma Yajri wa-Ma La Yajri
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/54
      for:
        - name
        - author
    - work: kashf
      at: 2/1455
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-al-nuhat
  name:
    ar: اختلاف النحاة
    en: Ikhtilaf al-Nuhat
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/54
      for:
        - name
        - author
    - work: kashf
      at: 1/33
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadd-al-nahw
  name:
    ar: حد النحو
    en: Hadd al-Nahw
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/54
      for:
        - name
        - author
    - work: kashf
      at: 1/635
      for:
        - name
        - author
  review:
    status: model-labelled
