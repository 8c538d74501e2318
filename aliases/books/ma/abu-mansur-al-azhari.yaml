- id: tahdhib-al-lugha
  name:
    ar: تهذيب اللغة
    en: Tahdhib al-Lugha
    translit: Tahdhīb al-lughah
  genres:
    - dictionaries
  prominence: 4
  aliases:
    english-gloss:
      - The Refinement of the Language
  editions:
    - shamela: 7031
      editor: محمد عوض مرعب
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 2001 CE
      volumes: 8
  ids:
    openiti: 0370AbuMansurAzhari.TahdhibLugha
  sources:
    - work: kashf
      at: 1/515
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zahir-al-azhari
  name:
    ar: الزاهر في غريب ألفاظ الشافعي
    en: al-Zahir fi Gharib Alfaz al-Shafi'i
  genres:
    - dictionaries
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - الزاهر
  editions:
    - shamela: 11319
      editor: مسعد عبد الحميد السعدني
      publisher: دار الطلائع
      volumes: 1
  ids:
    openiti: 0370AbuMansurAzhari.ZahirFiGharibAlfazShafici
  sources:
    - work: hadiyya
      at: 2/49
      for:
        - author
    - work: kahhala
      at: 8/230
      for:
        - author
  review:
    status: model-labelled

- id: maani-al-qiraat
  name:
    ar: معاني القراءات
    en: Ma'ani al-Qira'at
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 8229
      publisher: جامعة الملك سعود
      year: 1412/1991
      volumes: 3
  ids:
    openiti: 0370AbuMansurAzhari.MacaniQiraat
  sources:
    - work: openiti
      at: 0370AbuMansurAzhari.MacaniQiraat
      for:
        - author
    - work: shamela
      at: "8229"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taqrib-fi-al-tafsir-li-abi-mansur-al-azhari
  name:
    ar: التقريب في التفسير لأبي منصور الأزهري
    en: al-Taqrib fi al-Tafsir li-Abi Mansur al-Azhari
    translit: al-Taqrīb fī al-tafsīr li-Abī Manṣūr al-Azharī
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/465
      for:
        - name
        - author
    - work: hadiyya
      at: 2/49
      for:
        - name
        - author
    - work: kahhala
      at: 8/230
      for:
        - name
        - author
    - work: tdv
      at: ezheri-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled
