- id: al-imam-al-biqai-wa-minhajuhu
  name:
    ar: الإمام البقاعي ومنهاجه في تأويل بلاغة القرآن
    en: al-Imam al-Biqa'i wa-Minhajuhu
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 952
  review:
    status: model-labelled

- id: al-azf-ala-anwar-al-dhikr
  name:
    ar: العزف على أنوار الذكر
    en: al-Azf ala Anwar al-Dhikr
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 2150
  review:
    status: model-labelled

- id: shadharat-al-dhahab-dirasa-fi-al-balagha-al-quraniyya
  name:
    ar: شذرات الذهب دراسة في البلاغة القرآنية
    en: Shadharat al-Dhahab Dirasa fi al-Balagha al-Qur'aniyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 2124
  review:
    status: model-labelled

- id: fiqh-taghyir-al-munkar
  name:
    ar: فقه تغيير المنكر
    en: Fiqh Taghyir al-Munkar
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1978
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
