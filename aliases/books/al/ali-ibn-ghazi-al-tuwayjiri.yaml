- id: al-idah-lima-warada-fi-al-kitab-wa-al-sunna-bi-shan-al-islah
  name:
    ar: الإيضاح لما ورد في الكتاب والسنة بشأن الإصلاح
    en: al-Idah lima Warada fi al-Kitab wa-l-Sunna bi-Sha'n al-Islah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1289
      publisher: دار النصيحة
      place: المدينة المنورة
      year: 1431/2010
  review:
    status: model-labelled

- id: al-istishfa-bi-al-quran-al-karim
  name:
    ar: الاستشفاء بالقرآن الكريم
    en: al-Istishfa bi-l-Qur'an al-Karim
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1297
      publisher: دار النصيحة
      place: المدينة المنورة
      year: 1431/2010
  review:
    status: model-labelled

- id: al-manhiyyat-fi-surat-al-hujurat
  name:
    ar: المنهيات في سورة الحجرات
    en: al-Manhiyyat fi Surat al-Hujurat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1296
  review:
    status: model-labelled

- id: tabsir-al-bashar-bi-tahrim-al-sihr
  name:
    ar: تبصير البشر بتحريم السحر
    en: Tabsir al-Bashar bi-Tahrim al-Sihr
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1292
  review:
    status: model-labelled
