- id: al-ahkam-al-shariyya-al-mutaalliqa-bi-al-waba-wa-al-taun
  name:
    ar: الأحكام الشرعية المتعلقة بالوباء والطاعون مع دراسة فقهية للأحكام المتعلقة بفيروس كورونا
    en: al-Ahkam al-Shar'iyya al-Muta'alliqa bi-l-Waba wa-l-Ta'un
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 898
      year: 2020 CE
  review:
    status: model-labelled

- id: al-munazarat-al-aqadiyya-li-shaykh-al-islam-ibn-taymiyya
  name:
    ar: المناظرات العقدية لشيخ الإسلام ابن تيمية
    en: al-Munazarat al-Aqadiyya li-Shaykh al-Islam Ibn Taymiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 902
      publisher: الناشر المتميز
      year: 1440/2019
  review:
    status: model-labelled
