- id: al-qawaid-wa-al-dawabit-al-fiqhiyya-al-mutadammina-li-al-taysir
  name:
    ar: القواعد والضوابط الفقهية المتضمنة للتيسير
    en: al-Qawa'id wa-l-Dawabit al-Fiqhiyya al-Mutadammina li-l-Taysir
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 7270
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
      volumes: 2
  review:
    status: model-labelled
