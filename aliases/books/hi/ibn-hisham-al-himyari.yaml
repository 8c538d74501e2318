- id: sirat-ibn-hisham
  name:
    ar: سيرة ابن هشام
    en: Sirat Ibn Hisham
    translit: Sīrat Ibn Hishām
  genres:
    - sira
  prominence: 5
  aliases:
    full-title:
      - السيرة النبوية
    english-title:
      - The Life of Muhammad
    english-gloss:
      - The Prophetic Biography of Ibn Hisham
  translations:
    - language: fr
      title: La Biographie du prophète Mahomet
    - language: de
      title: Das Leben Mohammeds
    - language: ru
      title: Жизнеописание пророка Мухаммада
    - language: id
      title: Sirah Nabawiyah Ibnu Hisyam
    - language: ur
      title: سیرت ابن ہشام
  editions:
    - shamela: 23833
      editor: مصطفى السقا وإبراهيم الأبياري وعبد الحفيظ شلبي
      canonical: true
      reason: The edition whose volume and page numbers are usually cited.
    - shamela: 7450
      editor: طه عبد الرؤوف سعد
  relations:
    abridgement-of:
      - sirat-ibn-ishaq
  ids:
    openiti: 0213IbnHisham.SiraNabawiyya
  review:
    status: model-labelled

- id: al-tijan-fi-muluk-himyar
  name:
    ar: التيجان في ملوك حمير
    en: al-Tijan fi Muluk Himyar
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 37473
      publisher: مركز الدراسات والأبحاث اليمنية
  ids:
    openiti: 0213IbnHisham.Tijan
  review:
    status: model-labelled
