- id: sabil-al-muhtadin-al-banjari
  name:
    ar: سبيل المهتدين للتفقه في أمر الدين
    en: Sabil al-Muhtadin
    translit: Sabīl al-muhtadīn lil-tafaqquh fī amr al-dīn
  language: ms
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - سبيل المهتدين
  review:
    status: model-labelled
