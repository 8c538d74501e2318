- id: al-tajrid-al-sarih
  name:
    ar: التجريد الصريح لأحاديث الجامع الصحيح
    en: al-Tajrid al-Sarih
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - التجريد الصريح
    popular-name:
      - مختصر الزبيدي
      - مختصر صحيح البخاري
      - تجريد البخاري
    english-title:
      - Summarized Sahih al-Bukhari
  editions:
    - shamela: 96283
  relations:
    abridgement-of:
      - sahih-al-bukhari
  review:
    status: model-labelled
