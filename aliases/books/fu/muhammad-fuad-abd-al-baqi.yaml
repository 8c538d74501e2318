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

- id: taysir-al-manfaa
  name:
    ar: تيسير المنفعة بكتابي مفتاح كنوز السنة والمعجم المفهرس لألفاظ الحديث النبوي
    en: Taysir al-Manfa'a bi-Kitabay Miftah Kunuz al-Sunna wa-l-Mu'jam al-Mufahras li-Alfaz al-Hadith al-Nabawi
    translit: Taysīr al-manfaʻah bi-kitābay Miftāḥ kunūz al-sunnah wa-al-Muʻjam al-mufahras li-alfāẓ al-ḥadīth al-nabawī
  genres:
    - takhrij
  prominence: 2
  sources:
    - work: zirikli
      at: عبد الباقي
      for:
        - name
        - author
    - work: tdv
      at: muhammed-fuad-abdulbaki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-gharib-al-quran-li-muhammad-fuad-abd-al-baqi
  name:
    ar: معجم غريب القرآن لمحمد فؤاد عبد الباقي
    en: Mu'jam Gharib al-Qur'an li-Muhammad Fu'ad Abd al-Baqi
    translit: Muʻjam gharīb al-Qurʼān li-Muḥammad Fuʼād ʻAbd al-Bāqī
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: zirikli
      at: عبد الباقي
      for:
        - name
        - author
    - work: tdv
      at: muhammed-fuad-abdulbaki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsil-ayat-al-quran-al-hakim
  name:
    ar: تفصيل آيات القرآن الحكيم
    en: Tafsil Ayat al-Qur'an al-Hakim
    translit: Tafṣīl āyāt al-Qurʼān al-ḥakīm
  role: translator
  genres:
    - quranic-sciences
  prominence: 2
  note: A translation of Jules La Beaume's Le Koran analysé.
  sources:
    - work: zirikli
      at: عبد الباقي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-kunuz-al-sunna
  name:
    ar: مفتاح كنوز السنة
    en: Miftah Kunuz al-Sunna
    translit: Miftāḥ kunūz al-sunnah
  role: translator
  genres:
    - takhrij
  prominence: 2
  note: A translation of A. J. Wensinck's Handbook of Early Muhammadan Tradition.
  sources:
    - work: zirikli
      at: عبد الباقي
      for:
        - name
        - author
  review:
    status: model-labelled
