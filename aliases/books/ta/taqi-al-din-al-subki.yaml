- id: fatawa-al-subki
  name:
    ar: فتاوى السبكي
    en: Fatawa al-Subki
    translit: Fatāwá al-Subkī
  genres:
    - fatwas
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 11498
      publisher: دار المعارف
  ids:
    openiti: 0756TaqiDinSubki.Fatawa
  review:
    status: model-labelled

- id: takmilat-al-majmu-al-subki
  name:
    ar: تكملة السبكي على المجموع
    en: Takmilat al-Subki ala al-Majmu
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - تكملة المجموع
  editions:
    - shamela: 1022
      publisher: التضامن
      canonical: true
      reason: The main text; the other row is a further fragment.
    - shamela: 30083
      supplement: true
  relations:
    continuation-of:
      - al-majmu-sharh-al-muhadhdhab
  review:
    status: model-labelled

- id: al-sayf-al-maslul-al-subki
  name:
    ar: السيف المسلول على من سب الرسول
    en: al-Sayf al-Maslul
  genres:
    - fiqh-topics
  prominence: 2
  aliases:
    short-title:
      - السيف المسلول
  editions:
    - shamela: 17816
  ids:
    openiti: 0756TaqiDinSubki.SayfMaslul
  review:
    status: model-labelled

- id: shifa-al-siqam
  name:
    ar: شفاء السقام في زيارة خير الأنام
    en: Shifa al-Siqam
    translit: Shifāʼ al-siqām fī ziyārat khayr al-anām
  genres:
    - creed
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - شفاء السقام
  ids:
    openiti: 0756TaqiDinSubki.ShifaSiqam
  review:
    status: model-labelled

- id: ibraz-al-hikam-min-hadith-rufia-al-qalam
  name:
    ar: إبراز الحكم من حديث رفع القلم
    en: Ibraz al-Hikam min Hadith Rufi'a al-Qalam
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 8466
      editor: كيلاني محمد خليفة
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0756TaqiDinSubki.IbrazHikam
  review:
    status: model-labelled

- id: fasl-al-maqal-fi-hadaya-al-ummal
  name:
    ar: فصل المقال في هدايا العمال
    en: Fasl al-Maqal fi Hadaya al-Ummal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30137
  review:
    status: model-labelled

- id: qada-al-arab-fi-asilat-halab
  name:
    ar: قضاء الأرب في أسئلة حلب
    en: Qada al-Arab fi As'ilat Halab
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 18610
  ids:
    openiti: 0756TaqiDinSubki.QadaArab
  review:
    status: model-labelled

- id: wasiyyat-taqi-al-din-al-subki
  name:
    ar: وصية تقي الدين السبكي لولده محمد
    en: Wasiyyat Taqi al-Din al-Subki
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17660
  ids:
    openiti: 0756TaqiDinSubki.Wasiyya
  review:
    status: model-labelled
