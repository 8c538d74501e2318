- id: al-wadiha
  name:
    ar: الواضحة
    en: al-Wadiha
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    full-title:
      - الواضحة في السنن والفقه
  review:
    status: model-labelled

- id: adab-al-nisa-ibn-habib
  name:
    ar: أدب النساء
    en: Adab al-Nisa
  genres:
    - piety
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 26808
  ids:
    openiti: 0238IbnHabibQurtubi.AdabNisa
  review:
    status: model-labelled

- id: ashrat-al-saa-wa-dhahab-al-akhyar
  name:
    ar: أشراط الساعة وذهاب الأخيار وبقاء الأشرار
    en: Ashrat al-Sa'a wa-Dhahab al-Akhyar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26569
      editor: عبد الله عبد المؤمن الغماري الحسني
      publisher: أضواء السلف
  ids:
    openiti: 0238IbnHabibQurtubi.AshratSaca
  review:
    status: model-labelled

- id: al-ahkam-abd-al-malik-ibn-habib
  name:
    ar: الأحكام
    en: al-Ahkam
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 1168
  review:
    status: model-labelled

- id: mukhtasar-fi-al-tibb
  name:
    ar: مختصر في الطب
    en: Mukhtasar fi al-Tibb
  genres:
    - medicine
  prominence: 1
  aliases:
    popular-name:
      - العلاج بالأعشاب
      - العلاج بالأغذية والأعشاب في بلاد المغرب
  editions:
    - shamela: 10705
      editor: محمد أمين الضناوي
      publisher: دار الكتب العلمية
  ids:
    openiti: 0238IbnHabibQurtubi.MukhtasarFiTibb
  review:
    status: model-labelled
