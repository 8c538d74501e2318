- id: mudhakkirat-al-qawl-al-rajih-maa-al-dalil
  name:
    ar: مذكرة القول الراجح مع الدليل
    en: Mudhakkirat al-Qawl al-Rajih ma'a al-Dalil
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 13625
      publisher: دار أم المؤمنين خديجة بنت خويلد
      canonical: true
      reason: The opening part, on purification.
    - shamela: 13626
      supplement: true
  review:
    status: model-labelled
