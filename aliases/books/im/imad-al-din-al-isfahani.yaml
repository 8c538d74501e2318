- id: kharidat-al-qasr
  name:
    ar: خريدة القصر وجريدة العصر
    en: Kharidat al-Qasr
    translit: Kharīdat al-qaṣr wa-jarīdat al-ʻaṣr
  genres:
    - literature
    - biography
  prominence: 3
  aliases:
    short-title:
      - خريدة القصر
  editions:
    - shamela: 12815
      canonical: true
      reason: The largest of the rows, each of which holds only some sections.
    - shamela: 12821
      editor: محمد بهجة الأثري
      publisher: المجمع العلمي العراقي
      year: 1375/1955
      volumes: 1
      supplement: true
    - shamela: 12833
      editor: محمد بهجة الأثري
      publisher: وزارة الإعلام
      volumes: 1
      supplement: true
    - shamela: 12856
      editor: آذرتاش آذرنوش
      publisher: الدار التونسية للنشر
      year: 1971 CE
      volumes: 1
      supplement: true
  ids:
    openiti: 0597CimadDinKatibIsfahani.KharidatQasr
  sources:
    - work: kahhala
      at: 11/204
      for:
        - author
    - work: zirikli
      at: عماد الدين الكاتب
      for:
        - author
  review:
    status: model-labelled

- id: al-fath-al-qussi
  name:
    ar: الفتح القسي في الفتح القدسي
    en: al-Fath al-Qussi
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - الفتح القسي
  translations:
    - language: fr
      title: Conquête de la Syrie et de la Palestine par Saladin
  editions:
    - shamela: 14789
      publisher: دار المنار
      year: 1425/2004
  ids:
    openiti: 0597CimadDinKatibIsfahani.FathQussi
  sources:
    - work: kahhala
      at: 11/204
      for:
        - name
        - author
    - work: zirikli
      at: عماد الدين الكاتب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-barq-al-shami
  name:
    ar: البرق الشامي
    en: al-Barq al-Shami
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 6628
      editor: فالح حسين
      publisher: مؤسسة عبد الحميد شومان
      place: عمّان
      year: 1987 CE
      volumes: 5
  ids:
    openiti: 0597CimadDinKatibIsfahani.BarqShami
  sources:
    - work: kashf
      at: 1/239
      for:
        - name
        - author
    - work: hadiyya
      at: 2/105
      for:
        - name
        - author
    - work: kahhala
      at: 11/204
      for:
        - name
        - author
    - work: zirikli
      at: عماد الدين الكاتب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bustan-al-jami
  name:
    ar: البستان الجامع لجميع تواريخ أهل الزمان
    en: al-Bustan al-Jami
  attribution: disputed
  attribution_note: Its author, called Imad al-Din al-Isfahani, is widely held to be a namesake of Saladin's secretary.
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 16550
      editor: عمر عبد السلام تدمري
      publisher: المكتبة العصرية
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0597CimadDinKatibIsfahani.BustanJamic
  review:
    status: model-labelled

- id: nusrat-al-fatra-wa-usrat-al-fitra
  name:
    ar: نصرة الفترة وعصرة الفطرة
    en: Nusrat al-Fatra wa-Usrat al-Fitra
    translit: Nuṣrat al-fatrah wa-ʻuṣrat al-fiṭrah
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1956
      for:
        - author
    - work: hadiyya
      at: 2/105
      for:
        - author
    - work: fihrist
      at: work_3964
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-imad-al-din-al-isfahani
  name:
    ar: ديوان عماد الدين الأصفهاني
    en: Diwan Imad al-Din al-Isfahani
    translit: Dīwān ʻImād al-Dīn al-Iṣfahānī
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0597CimadDinKatibIsfahani.Diwan
  sources:
    - work: hadiyya
      at: 2/105
      for:
        - author
    - work: kahhala
      at: 11/204
      for:
        - author
    - work: tdv
      at: imaduddin-el-isfahani
      for:
        - name
        - author
    - work: openiti
      at: 0597CimadDinKatibIsfahani.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
