- id: mishkat-al-masabih
  name:
    ar: مشكاة المصابيح
    en: Mishkat al-Masabih
    translit: Mishkāt al-Maṣābīḥ
  genres:
    - hadith-collections
  prominence: 5
  aliases:
    short-title:
      - المشكاة
    popular-name:
      - مشكاة شريف
    english-gloss:
      - The Niche of Lamps
  translations:
    - language: ur
      title: مشکوٰۃ شریف
  editions:
    - shamela: 8360
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1985 CE
      volumes: 3
  relations:
    continuation-of:
      - masabih-al-sunna
  ids:
    openiti: 0741KhatibTabrizi.MishkatMasabih
  note: An enlarged and sourced reworking of al-Baghawi's Masabih al-Sunna.
  sources:
    - work: hadiyya
      at: 2/156
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ikmal-fi-asma-al-rijal-li-wali-al-din-al-tabrizi
  name:
    ar: الإكمال في أسماء الرجال لولي الدين التبريزي
    en: al-Ikmal fi Asma al-Rijal li-Wali al-Din al-Tabrizi
    translit: al-Ikmāl fī asmāʼ al-rijāl li-Walī al-Dīn al-Tabrīzī
  genres:
    - hadith-sciences
  prominence: 2
  ids:
    openiti: 0741KhatibTabrizi.Ikmal
  sources:
    - work: openiti
      at: 0741KhatibTabrizi.Ikmal
      for:
        - name
        - author
  review:
    status: model-labelled
