- id: al-takmil-ala-tuhfat-al-tahsil
  name:
    ar: التكميل على تحفة التحصيل
    en: al-Takmil ala Tuhfat al-Tahsil
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30161
  relations:
    continuation-of:
      - tuhfat-al-tahsil
  review:
    status: model-labelled

- id: al-taysir-wa-al-tabsir-lima-fata-al-bukhari
  name:
    ar: التيسير والتبصير لما فات البخاري في العلل الكبير
    en: al-Taysir wa-l-Tabsir lima Fata al-Bukhari
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 30132
  relations:
    study-of:
      - al-ilal-al-kabir
  review:
    status: model-labelled

- id: takid-al-wathaq-fi-ishtirat-al-ishhad-inda-al-talaq
  name:
    ar: تأكيد الوثاق في اشتراط الإشهاد عند الطلاق
    en: Ta'kid al-Wathaq fi Ishtirat al-Ishhad inda al-Talaq
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30139
  review:
    status: model-labelled

- id: taqrib-taqrib-al-tahdhib
  name:
    ar: تقريب تقريب التهذيب
    en: Taqrib Taqrib al-Tahdhib
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30072
  review:
    status: model-labelled
