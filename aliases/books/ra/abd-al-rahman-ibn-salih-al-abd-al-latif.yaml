- id: al-qawaid-wa-al-dawabit-al-fiqhiyya-al-mutadammina-li-al-taysir
  name:
    ar: القواعد والضوابط الفقهية المتضمنة للتيسير
    en: al-Qawa'id wa-l-Dawabit al-Fiqhiyya al-Mutadammina li-l-Taysir
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 7270
  review:
    status: model-labelled
