- id: wasail-mualajat-al-faqr-fi-al-ahd-al-nabawi
  name:
    ar: "وسائل معالجة الفقر في العهد النبوي: أهل الصفة أنموذجا"
    en: Wasa'il Mu'alajat al-Faqr fi al-Ahd al-Nabawi
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17606
  review:
    status: model-labelled
