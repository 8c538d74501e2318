- id: al-budur-al-zahira-abu-hafs-al-nashshar
  name:
    ar: البدور الزاهرة في القراءات العشر المتواترة
    en: al-Budur al-Zahira
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 923
      publisher: دار النوادر
      place: الكويت
      year: 1432/2011
      volumes: 4
  sources:
    - work: kashf
      at: 1/231
      for:
        - name
        - author
    - work: hadiyya
      at: 1/792
      for:
        - author
  review:
    status: model-labelled

- id: al-mukarrar-fi-ma-tawatara-min-al-qiraat-al-sab
  name:
    ar: المكرر في ما تواتر من القراءات السبع وتحرر
    en: al-Mukarrar fi ma Tawatara min al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 38080
      editor: أحمد محمود عبد السميع الشافعي الحفيان
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0938IbnQasimSirajDinNashshar.Mukarrar
  sources:
    - work: hadiyya
      at: 1/792
      for:
        - author
  review:
    status: model-labelled

- id: al-qatr-al-misri
  name:
    ar: القطر المصري في قراءة أبي عمرو البصري
    en: al-Qatr al-Misri fi Qira'at Abi Amr al-Basri
    translit: al-Qaṭr al-Miṣrī fī qirāʼat Abī ʻAmr al-Baṣrī
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kashf
      at: 2/1351
      for:
        - author
      says:
        name: القطر المصري في قراءة أبي عمرو بن العلاء البصري
    - work: hadiyya
      at: 1/792
      for:
        - author
      says:
        name: القطر المصري في قراءة أبى عمرو وابن العلاء البصري
    - work: tdv
      at: nessar-siraceddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-jawhari
  name:
    ar: العقد الجوهري في حل ألغاز الجزري
    en: al-Iqd al-Jawhari fi Hall Alghaz al-Jazari
    translit: al-ʻIqd al-jawharī fī ḥall alghāz al-Jazarī
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/792
      for:
        - author
      says:
        name: العقد الجوهري في حل الغاز القرآن للجزري
    - work: tdv
      at: nessar-siraceddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-badr-al-munir-fi-sharh-al-taysir
  name:
    ar: البدر المنير في شرح التيسير
    en: al-Badr al-Munir fi Sharh al-Taysir
    translit: al-Badr al-munīr fī sharḥ al-Taysīr
  genres:
    - recitation
  prominence: 1
  relations:
    commentary-on:
      - al-taysir-fi-al-qiraat
  sources:
    - work: hadiyya
      at: 1/792
      for:
        - name
        - author
    - work: tdv
      at: nessar-siraceddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tiraz-al-alamayn
  name:
    ar: طراز العلمين في حكم الاستفهامين
    en: Tiraz al-Alamayn fi Hukm al-Istifhamayn
    translit: Ṭirāz al-ʻalamayn fī ḥukm al-istifhāmayn
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/792
      for:
        - name
        - author
    - work: tdv
      at: nessar-siraceddin
      for:
        - name
        - author
  review:
    status: model-labelled
