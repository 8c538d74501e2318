- id: al-lulu-wa-al-marjan
  name:
    ar: اللؤلؤ والمرجان فيما اتفق عليه الشيخان
    en: al-Lu'lu wa-l-Marjan
    translit: al-Luʼluʼ wa-al-marjān fīmā ittafaqa ʻalayhi al-Shaykhān
  genres:
    - hadith-collections
  prominence: 4
  aliases:
    short-title:
      - اللؤلؤ والمرجان
    english-gloss:
      - Pearls and Corals
  translations:
    - language: id
      title: Mutiara Hadits Shahih Bukhari Muslim
  editions:
    - shamela: 10619
      publisher: دار إحياء الكتب العربية
      volumes: 1
  relations:
    selection-from:
      - sahih-al-bukhari
      - sahih-muslim
  sources:
    - work: zirikli
      at: عبد الباقي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujam-al-mufahras-li-alfaz-al-quran
  name:
    ar: المعجم المفهرس لألفاظ القرآن الكريم
    en: al-Mu'jam al-Mufahras li-Alfaz al-Qur'an
    translit: al-Muʻjam al-mufahras li-alfāẓ al-Qurʼān al-karīm
  genres:
    - quranic-sciences
  prominence: 4
  aliases:
    short-title:
      - المعجم المفهرس لألفاظ القرآن
    english-gloss:
      - Concordance of the Words of the Quran
  editions:
    - publisher: دار الكتب المصرية
      place: القاهرة
      year: 1364
      volumes: 1
  sources:
    - work: zirikli
      at: عبد الباقي
      for:
        - name
        - author
  review:
    status: model-labelled
