- id: fath-al-aziz
  name:
    ar: فتح العزيز بشرح الوجيز
    en: Fath al-Aziz
    translit: Fatḥ al-ʻazīz bi-sharḥ al-Wajīz
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - فتح العزيز
    popular-name:
      - الشرح الكبير
      - العزيز شرح الوجيز
  editions:
    - shamela: 13577
      publisher: العلمية
      canonical: true
      reason: The complete work; the other row holds only its first part.
    - shamela: 1142
      publisher: دار الفكر
  relations:
    commentary-on:
      - al-wajiz-al-ghazali
  ids:
    openiti: 0623AbuQasimRafici.SharhKabir
  review:
    status: model-labelled

- id: al-muharrar-al-rafii
  name:
    ar: المحرر في فقه الإمام الشافعي
    en: al-Muharrar fi Fiqh al-Imam al-Shafi'i
    translit: al-Muḥarrar fī fiqh al-Imām al-Shāfiʻī
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - المحرر
  review:
    status: model-labelled

- id: al-tadwin-fi-akhbar-qazwin
  name:
    ar: التدوين في أخبار قزوين
    en: al-Tadwin fi Akhbar Qazwin
  genres:
    - biography
    - history
  prominence: 2
  editions:
    - shamela: 7435
      editor: عزيز الله العطاردي
      publisher: دار الكتب العلمية
  ids:
    openiti: 0623AbuQasimRafici.Tadwin
  review:
    status: model-labelled

- id: al-amali-al-shariha-li-mufradat-al-fatiha
  name:
    ar: الأمالي الشارحة لمفردات الفاتحة
    en: al-Amali al-Shariha li-Mufradat al-Fatiha
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 30623
  review:
    status: model-labelled

- id: durrat-al-dar-li-hadith-umm-zar
  name:
    ar: درة الضرع لحديث أم زرع
    en: Durrat al-Dar li-Hadith Umm Zar
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 14102
  ids:
    openiti: 0623AbuQasimRafici.DurratDarc
  review:
    status: model-labelled

- id: sharh-musnad-al-shafii
  name:
    ar: شرح مسند الشافعي
    en: Sharh Musnad al-Shafi'i
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 123510
  relations:
    commentary-on:
      - musnad-al-shafii
  ids:
    openiti: 0623AbuQasimRafici.SharhMusnadShafici
  review:
    status: model-labelled
