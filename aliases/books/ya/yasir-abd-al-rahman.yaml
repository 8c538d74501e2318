- id: mawsuat-al-akhlaq-wa-al-zuhd-wa-al-raqaiq
  name:
    ar: موسوعة الأخلاق والزهد والرقائق
    en: Mawsu'at al-Akhlaq wa-l-Zuhd wa-l-Raqa'iq
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96918
      publisher: مؤسسة اقرأ
      place: القاهرة
      year: 1428/2007
      volumes: 2
  review:
    status: model-labelled
