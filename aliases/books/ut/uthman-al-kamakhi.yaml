- id: al-muhayya-fi-kashf-asrar-al-muwatta
  name:
    ar: المهيأ في كشف أسرار الموطأ
    en: al-Muhayya fi Kashf Asrar al-Muwatta
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 127713
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 1171CuthmanKamakhi.Muhayya
  review:
    status: model-labelled
