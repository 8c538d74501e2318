- id: diwan-al-islam
  name:
    ar: ديوان الإسلام
    en: Diwan al-Islam
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1488
      editor: سيد كسروي حسن
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1411/1990
      volumes: 4
  ids:
    openiti: 1167IbnCabdRahmanGhazzi.DiwanIslam
  sources:
    - work: idah
      at: 1/489
      for:
        - name
        - author
    - work: kahhala
      at: 10/140
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashnif-al-masami-bi-tarajim-rijal-jam-al-jawami
  name:
    ar: تشنيف المسامع بتراجم رجال جمع الجوامع
    en: Tashnif al-Masami bi-Tarajim Rijal Jam al-Jawami
    translit: Tashnīf al-masāmiʻ bi-tarājim rijāl Jamʻ al-jawāmiʻ
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/140
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-minna
  name:
    ar: لطائف المنة في فوائد خدمة السنة
    en: Lata'if al-Minna fi Fawa'id Khidmat al-Sunna
    translit: Laṭāʼif al-minnah fī fawāʼid khidmat al-sunnah
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/329
      for:
        - author
    - work: idah
      at: 2/405
      for:
        - name
        - author
    - work: kahhala
      at: 10/140
      for:
        - name
        - author
  review:
    status: model-labelled
