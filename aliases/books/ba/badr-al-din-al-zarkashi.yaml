- id: al-burhan-fi-ulum-al-quran
  name:
    ar: البرهان في علوم القرآن
    en: al-Burhan fi Ulum al-Qur'an
    translit: al-Burhān fī ʻulūm al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 4
  aliases:
    short-title:
      - البرهان
    english-gloss:
      - The Proof in the Sciences of the Quran
  editions:
    - shamela: 11436
      editor: محمد أبو الفضل إبراهيم
  ids:
    openiti: 0794BadrDinZarkashi.BurhanFiCulumQuran
  review:
    status: model-labelled

- id: al-bahr-al-muhit-al-zarkashi
  name:
    ar: البحر المحيط في أصول الفقه
    en: al-Bahr al-Muhit fi Usul al-Fiqh
    translit: al-Baḥr al-muḥīṭ fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - البحر المحيط
  editions:
    - shamela: 21593
      publisher: دار الكتبي
  ids:
    openiti: 0794BadrDinZarkashi.BahrMuhit
  review:
    status: model-labelled

- id: al-manthur-fi-al-qawaid
  name:
    ar: المنثور في القواعد الفقهية
    en: al-Manthur fi al-Qawa'id
    translit: al-Manthūr fī al-qawāʻid al-fiqhīyah
  genres:
    - legal-maxims
  prominence: 3
  aliases:
    short-title:
      - المنثور في القواعد
  editions:
    - shamela: 21592
      publisher: وزارة الأوقاف الكويتية
  ids:
    openiti: 0794BadrDinZarkashi.ManthurFiQawacid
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
  translations:
    - language: tr
      title: Hz. Aişe'nin Sahabeye Yönelttiği Eleştiriler
  editions:
    - shamela: 12703
      editor: سعيد الأفغاني
      publisher: المكتب الإسلامي
      canonical: true
      reason: Sa'id al-Afghani's edition, which is the one usually cited.
    - shamela: 8490
      editor: رفعت فوزي
    - shamela: 1364
      publisher: الرسالة
  ids:
    openiti: 0794BadrDinZarkashi.IjabaLiIrad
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
  ids:
    openiti: 0794BadrDinZarkashi.TashnifMasamic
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
      editor: زين العابدين بن محمد بلا فريج
      publisher: أضواء السلف
  relations:
    gloss-on:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0794BadrDinZarkashi.NukatCalaMuqaddimatIbnSalah
  review:
    status: model-labelled

- id: ilam-al-sajid-bi-ahkam-al-masajid
  name:
    ar: إعلام الساجد بأحكام المساجد
    en: I'lam al-Sajid bi-Ahkam al-Masajid
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 14452
  review:
    status: model-labelled

- id: al-tadhkira-fi-al-ahadith-al-mushtahira
  name:
    ar: التذكرة في الأحاديث المشتهرة
    en: al-Tadhkira fi al-Ahadith al-Mushtahira
  genres:
    - takhrij
  prominence: 2
  aliases:
    popular-name:
      - اللآلئ المنثورة في الأحاديث المشهورة
  editions:
    - shamela: 6061
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
  ids:
    openiti: 0794BadrDinZarkashi.TadhkiraFiAhadithMashhura
  review:
    status: model-labelled

- id: khabaya-al-zawaya
  name:
    ar: خبايا الزوايا
    en: Khabaya al-Zawaya
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 6133
      editor: عبد القادر عبد الله العاني
      publisher: وزارة الأوقاف والشئون الإسلامية
  ids:
    openiti: 0794BadrDinZarkashi.KhabayaZawaya
  review:
    status: model-labelled

- id: zahr-al-arish-fi-tahrim-al-hashish
  name:
    ar: زهر العريش في تحريم الحشيش
    en: Zahr al-Arish fi Tahrim al-Hashish
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 37338
      editor: أحمد فرج
      publisher: دار الوفاء
  ids:
    openiti: 0794BadrDinZarkashi.ZahrCarishFiTahrimHashish
  review:
    status: model-labelled

- id: salasil-al-dhahab
  name:
    ar: سلاسل الذهب
    en: Salasil al-Dhahab
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 150599
  ids:
    openiti: 0794BadrDinZarkashi.SalasilDhahab
  review:
    status: model-labelled

- id: mana-la-ilaha-illa-allah-badr-al-din-al-zarkashi
  name:
    ar: معنى لا إله إلا الله
    en: Ma'na La Ilaha illa Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6495
      editor: علي محيي الدين علي القرة داغي
      publisher: دار الاعتصام
  ids:
    openiti: 0794BadrDinZarkashi.MacnaLaIlahaIllaLlah
  review:
    status: model-labelled
