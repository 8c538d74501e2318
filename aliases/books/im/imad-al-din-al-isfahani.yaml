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
      supplement: true
    - shamela: 12833
      editor: محمد بهجة الأثري
      supplement: true
    - shamela: 12856
      editor: آذرتاش آذرنوش
      publisher: الدار التونسية
      supplement: true
  ids:
    openiti: 0597CimadDinKatibIsfahani.KharidatQasr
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
  ids:
    openiti: 0597CimadDinKatibIsfahani.FathQussi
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
  ids:
    openiti: 0597CimadDinKatibIsfahani.BarqShami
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
  ids:
    openiti: 0597CimadDinKatibIsfahani.BustanJamic
  review:
    status: model-labelled
