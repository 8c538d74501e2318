- id: al-nukat-fi-al-quran-al-karim
  name:
    ar: النكت في القرآن الكريم
    en: al-Nukat fi al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 9066
      editor: عبد الله عبد القادر الطويل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1428/2007
  ids:
    openiti: 0479IbnFaddalQayruwani.NukatFiQuran
  sources:
    - work: idah
      at: 2/677
      for:
        - author
    - work: hadiyya
      at: 1/693
      for:
        - author
  review:
    status: model-labelled

- id: iksir-al-dhahab
  name:
    ar: إكسير الذهب في صناعة الأدب
    en: Iksir al-Dhahab fi Sina'at al-Adab
    translit: Iksīr al-dhahab fī ṣināʻat al-adab
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/693
      for:
        - name
        - author
    - work: idah
      at: 1/115
      for:
        - name
        - author
    - work: kahhala
      at: 7/165
      for:
        - name
        - author
    - work: tdv
      at: mucasii
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shajarat-al-dhahab
  name:
    ar: شجرة الذهب في معرفة أئمة الأدب
    en: Shajarat al-Dhahab fi Ma'rifat A'immat al-Adab
    translit: Shajarat al-dhahab fī maʻrifat aʼimmat al-adab
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1027
      for:
        - name
        - author
    - work: hadiyya
      at: 1/693
      for:
        - name
        - author
    - work: tdv
      at: mucasii
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-maani-al-huruf-li-abi-al-hasan-al-mujashii
  name:
    ar: شرح معاني الحروف لأبي الحسن المجاشعي
    en: Sharh Ma'ani al-Huruf li-Abi al-Hasan al-Mujashi'i
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - maani-al-huruf
  sources:
    - work: hadiyya
      at: 1/693
      for:
        - name
        - author
    - work: idah
      at: 2/506
      for:
        - name
        - author
    - work: kahhala
      at: 7/165
      for:
        - name
        - author
    - work: tdv
      at: mucasii
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-al-amidi
  name:
    ar: البرهان العميدي
    en: al-Burhan al-Amidi
    translit: al-Burhān al-ʻAmīdī
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/693
      for:
        - name
        - author
    - work: idah
      at: 1/178
      for:
        - name
        - author
    - work: kahhala
      at: 7/165
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaddima-fi-al-nahw-abu-al-hasan-al-mujashii
  name:
    ar: المقدمة في النحو لأبي الحسن المجاشعي
    en: al-Muqaddima fi al-Nahw li-Abi al-Hasan al-Mujashi'i
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/693
      for:
        - name
        - author
    - work: idah
      at: 2/544
      for:
        - name
        - author
    - work: tdv
      at: mucasii
      for:
        - name
        - author
  review:
    status: model-labelled
