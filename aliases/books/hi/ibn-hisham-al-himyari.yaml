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
      publisher: شركة الطباعة الفنية المتحدة
    - editor: Ferdinand Wüstenfeld
      publisher: Dieterich
      place: Göttingen
      year: 1858-1860 CE
      volumes: 2
  relations:
    abridgement-of:
      - sirat-ibn-ishaq
  ids:
    openiti: 0213IbnHisham.SiraNabawiyya
  sources:
    - work: kahhala
      at: 6/192
      for:
        - author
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
      place: صنعاء
      year: 1347
  ids:
    openiti: 0213IbnHisham.Tijan
  sources:
    - work: kashf
      at: 2/1407
      for:
        - author
  review:
    status: model-labelled
