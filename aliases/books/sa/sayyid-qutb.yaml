- id: fi-zilal-al-quran
  name:
    ar: في ظلال القرآن
    en: Fi Zilal al-Qur'an
    translit: Fī ẓilāl al-Qurʼān
  genres:
    - tafsir
  prominence: 5
  aliases:
    short-title:
      - الظلال
    popular-name:
      - تفسير سيد قطب
    english-title:
      - In the Shade of the Qur'an
    english-gloss:
      - In the Shadow of the Quran
  translations:
    - language: tr
      title: Kur'an'ın Gölgesinde
    - language: id
      title: Di Bawah Naungan Al-Qur'an
    - language: fr
      title: À l'ombre du Coran
    - language: ru
      title: Под сенью Корана
  editions:
    - publisher: دار الشروق
      volumes: 6
  ids:
    openiti: 1386SayyidQutb.FiZilalQuran
  review:
    status: model-labelled

- id: maalim-fi-al-tariq
  name:
    ar: معالم في الطريق
    en: Ma'alim fi al-Tariq
    translit: Maʻālim fī al-ṭarīq
  genres:
    - general
  prominence: 4
  aliases:
    english-title:
      - Milestones
    english-gloss:
      - Signposts on the Road
      - Milestones along the Way
  translations:
    - language: fr
      title: Jalons sur la route de l'islam
    - language: de
      title: Zeichen auf dem Weg
    - language: tr
      title: Yoldaki İşaretler
    - language: id
      title: Petunjuk Jalan
    - language: ur
      title: جادہ و منزل
    - language: ru
      title: Вехи на пути
  editions:
    - publisher: مكتبة وهبة
      place: القاهرة
      year: 1964 CE
      volumes: 1
  review:
    status: model-labelled

- id: al-taswir-al-fanni-fi-al-quran
  name:
    ar: التصوير الفني في القرآن
    en: al-Taswir al-Fanni fi al-Qur'an
    translit: al-Taṣwīr al-fannī fī al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    english-gloss:
      - Artistic Imagery in the Quran
      - Artistic Representation in the Quran
  translations:
    - language: tr
      title: Kur'an'da Edebî Tasvir
  review:
    status: model-labelled

- id: al-adala-al-ijtimaiyya
  name:
    ar: العدالة الاجتماعية في الإسلام
    en: al-Adala al-Ijtima'iyya fi al-Islam
    translit: al-ʻAdālah al-ijtimāʻīyah fī al-Islām
  genres:
    - general
  prominence: 3
  aliases:
    english-title:
      - Social Justice in Islam
  translations:
    - language: tr
      title: İslam'da Sosyal Adalet
    - language: id
      title: Keadilan Sosial dalam Islam
    - language: ur
      title: اسلام میں عدل اجتماعی
  review:
    status: model-labelled
