- id: dalil-al-falihin
  name:
    ar: دليل الفالحين لطرق رياض الصالحين
    en: Dalil al-Falihin
    translit: Dalīl al-fāliḥīn li-ṭuruq Riyāḍ al-ṣāliḥīn
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - دليل الفالحين
  editions:
    - shamela: 140
      editor: خليل مأمون شيحا
      publisher: دار المعرفة
      place: بيروت
      year: 1425/2004
      volumes: 8
  relations:
    commentary-on:
      - riyad-al-salihin
  ids:
    openiti: 1057IbnCallan.DalilFalihin
  sources:
    - work: idah
      at: 1/479
      for:
        - author
    - work: kahhala
      at: 11/54
      for:
        - author
  review:
    status: model-labelled

- id: al-futuhat-al-rabbaniyya
  name:
    ar: الفتوحات الربانية على الأذكار النواوية
    en: al-Futuhat al-Rabbaniyya
    translit: al-Futūḥāt al-rabbānīyah ʻalá al-Adhkār al-Nawāwīyah
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - الفتوحات الربانية
  editions:
    - shamela: 23625
      publisher: جمعية النشر والتأليف الأزهرية
      volumes: 7
  relations:
    commentary-on:
      - al-adhkar-al-nawawi
  ids:
    openiti: 1057IbnCallan.FutuhatRabbaniyya
  sources:
    - work: kashf
      at: 1/689
      for:
        - author
  review:
    status: model-labelled

- id: ithaf-al-fadil
  name:
    ar: إتحاف الفاضل بالفعل المبني لغير الفاعل
    en: Ithaf al-Fadil
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6977
      editor: إبراهيم شمس الدين
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2001
  ids:
    openiti: 1057IbnCallan.IthafFadil
  sources:
    - work: kahhala
      at: 11/54
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashr-alwiyat-al-tashrif
  name:
    ar: نشر ألوية التشريف بالإعلام والتعريف بمن له ولاية عمارة ما سقط من البيت الشريف
    en: Nashr Alwiyat al-Tashrif
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17792
      editor: محمد أبو بكر عبد الله باذيب
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 1057IbnCallan.NashrAlwiyatTashrif
  sources:
    - work: idah
      at: 2/647
      for:
        - name
        - author
    - work: hadiyya
      at: 2/284
      for:
        - name
        - author
  review:
    status: model-labelled
