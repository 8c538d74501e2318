- id: taysir-al-allam
  name:
    ar: تيسير العلام شرح عمدة الأحكام
    en: Taysir al-Allam
    translit: Taysīr al-ʻAllām sharḥ ʻUmdat al-aḥkām
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - تيسير العلام
  editions:
    - shamela: 9878
      editor: محمد صبحي بن حسن حلاق
      publisher: مكتبة الصحابة
      year: 1426/2006
      volumes: 1
  relations:
    commentary-on:
      - umdat-al-ahkam
  review:
    status: model-labelled

- id: tawdih-al-ahkam
  name:
    ar: توضيح الأحكام من بلوغ المرام
    en: Tawdih al-Ahkam
    translit: Tawḍīḥ al-aḥkām min Bulūgh al-marām
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - توضيح الأحكام
  editions:
    - shamela: 13604
      publisher: مكتبة الأسدي
      place: مكة المكرمة
      year: 1423/2003
      volumes: 7
  relations:
    commentary-on:
      - bulugh-al-maram
  review:
    status: model-labelled

- id: khizanat-al-tawarikh-al-najdiyya
  name:
    ar: خزانة التواريخ النجدية
    en: Khizanat al-Tawarikh al-Najdiyya
    translit: Khizānat al-tawārīkh al-Najdīyah
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1423CabdAllahAlBassam.KhizanatTawarikhNajdiyya
  sources:
    - work: openiti
      at: 1423CabdAllahAlBassam.KhizanatTawarikhNajdiyya
      for:
        - name
        - author
  review:
    status: model-labelled
