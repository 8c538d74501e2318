- id: al-kawthar-al-jari
  name:
    ar: الكوثر الجاري إلى رياض أحاديث البخاري
    en: al-Kawthar al-Jari
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - الكوثر الجاري
  editions:
    - shamela: 16584
      editor: أحمد عزو عناية
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1429/2008
      volumes: 11
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0893IbnIsmacilShihabDinKurani.KawtharJari
  sources:
    - work: hadiyya
      at: 1/135
      for:
        - author
  review:
    status: model-labelled

- id: al-durar-al-lawami-fi-sharh-jam-al-jawami
  name:
    ar: الدرر اللوامع في شرح جمع الجوامع
    en: al-Durar al-Lawami fi Sharh Jam al-Jawami
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 132415
      editor: سعيد بن غالب كامل المجيدي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1429/2008
      volumes: 5
  relations:
    commentary-on:
      - jam-al-jawami-al-subki
  ids:
    openiti: 0893IbnIsmacilShihabDinKurani.DurarLawamic
  sources:
    - work: hadiyya
      at: 1/135
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-amani-fi-tafsir-al-kalam-al-rabbani
  name:
    ar: غاية الأماني في تفسير الكلام الرباني
    en: Ghayat al-Amani fi Tafsir al-Kalam al-Rabbani
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 95562
      editor: محمد مصطفي كوكصو
      publisher: جامعة صاقريا
      year: 1428/2007
  ids:
    openiti: 0893IbnIsmacilShihabDinKurani.GhayatAmani
  sources:
    - work: kashf
      at: 2/1190
      for:
        - name
        - author
    - work: hadiyya
      at: 1/135
      for:
        - name
        - author
    - work: kahhala
      at: 1/166
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-asrar-an-qiraat-al-aimma-al-akhyar
  name:
    ar: كشف الأسرار عن قراءة الأئمة الأخيار
    en: Kashf al-Asrar an Qira'at al-A'imma al-Akhyar
    translit: Kashf al-asrār ʻan qirāʼat al-aʼimmah al-akhyār
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1486
      for:
        - name
        - author
    - work: hadiyya
      at: 1/135
      for:
        - author
      says:
        name: كشف الاسرار عن قراءة أئمة الاعصار
    - work: kahhala
      at: 1/166
      for:
        - name
        - author
    - work: tdv
      at: molla-gurani
      for:
        - name
        - author
  review:
    status: model-labelled
