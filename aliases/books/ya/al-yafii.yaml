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
  ids:
    openiti: 0768Yafici.MiratJinan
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
  ids:
    openiti: 0768Yafici.MarhamCilalMucdila
  review:
    status: model-labelled
