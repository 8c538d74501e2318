- id: mirat-al-jinan
  name:
    ar: مرآة الجنان وعبرة اليقظان
    en: Mir'at al-Jinan
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - مرآة الجنان
  editions:
    - shamela: 9091
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1997
  ids:
    openiti: 0768Yafici.MiratJinan
  sources:
    - work: kahhala
      at: 6/34
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawd-al-rayahin
  name:
    ar: روض الرياحين في حكايات الصالحين
    en: Rawd al-Rayahin
    translit: Rawḍ al-rayāḥīn fī ḥikāyāt al-ṣāliḥīn
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - روض الرياحين
    english-gloss:
      - The Garden of Sweet Basil
  ids:
    openiti: 0768Yafici.RawdRayahin
  sources:
    - work: kashf
      at: 1/918
      for:
        - name
        - author
    - work: hadiyya
      at: 1/466
      for:
        - name
        - author
    - work: kahhala
      at: 6/34
      for:
        - name
        - author
    - work: fihrist
      at: work_7725
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marham-al-ilal-al-mudila
  name:
    ar: مرهم العلل المعضلة في الرد على أئمة المعتزلة
    en: Marham al-Ilal al-Mu'dila
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 6555
      editor: محمود محمد محمود حسن نصار
      publisher: دار الجيل
      place: بيروت
      year: 1412/1992
  ids:
    openiti: 0768Yafici.MarhamCilalMucdila
  sources:
    - work: kashf
      at: 2/1659
      for:
        - author
  review:
    status: model-labelled
