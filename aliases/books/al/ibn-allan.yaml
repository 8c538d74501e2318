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
      publisher: دار المعرفة
  relations:
    commentary-on:
      - riyad-al-salihin
  ids:
    openiti: 1057IbnCallan.DalilFalihin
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
  relations:
    commentary-on:
      - al-adhkar-al-nawawi
  ids:
    openiti: 1057IbnCallan.FutuhatRabbaniyya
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
  ids:
    openiti: 1057IbnCallan.IthafFadil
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
  ids:
    openiti: 1057IbnCallan.NashrAlwiyatTashrif
  review:
    status: model-labelled
