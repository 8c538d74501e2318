- id: al-burhan-fi-ulum-al-quran
  name:
    ar: البرهان في علوم القرآن
    en: al-Burhan fi Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 4
  aliases:
    short-title:
      - البرهان
  editions:
    - shamela: 11436
  review:
    status: model-labelled

- id: al-bahr-al-muhit-al-zarkashi
  name:
    ar: البحر المحيط في أصول الفقه
    en: al-Bahr al-Muhit fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - البحر المحيط
  editions:
    - shamela: 21593
  review:
    status: model-labelled

- id: al-manthur-fi-al-qawaid
  name:
    ar: المنثور في القواعد الفقهية
    en: al-Manthur fi al-Qawa'id
  genres:
    - legal-maxims
  prominence: 3
  aliases:
    short-title:
      - المنثور في القواعد
  editions:
    - shamela: 21592
  review:
    status: model-labelled

- id: al-ijaba-al-zarkashi
  name:
    ar: الإجابة لإيراد ما استدركته عائشة على الصحابة
    en: al-Ijaba li-Irad ma Istadrakathu A'isha ala al-Sahaba
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - الإجابة
  editions:
    - shamela: 12703
      editor: سعيد الأفغاني
      canonical: true
      reason: Sa'id al-Afghani's edition, which is the one usually cited.
    - shamela: 8490
      editor: رفعت فوزي
    - shamela: 1364
      publisher: الرسالة
  review:
    status: model-labelled

- id: tashnif-al-masami
  name:
    ar: تشنيف المسامع بجمع الجوامع
    en: Tashnif al-Masami
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - تشنيف المسامع
  editions:
    - shamela: 122142
  relations:
    commentary-on:
      - jam-al-jawami-al-subki
  review:
    status: model-labelled

- id: al-nukat-ala-ibn-al-salah-al-zarkashi
  name:
    ar: النكت على مقدمة ابن الصلاح
    en: al-Nukat ala Muqaddimat Ibn al-Salah
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 5978
  relations:
    gloss-on:
      - muqaddimat-ibn-al-salah
  review:
    status: model-labelled
