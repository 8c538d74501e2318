- id: al-fawaid-wa-al-zuhd-wa-al-raqaiq-wa-al-marathi
  name:
    ar: الفوائد والزهد والرقائق والمراثي
    en: al-Fawa'id wa-l-Zuhd wa-l-Raqa'iq wa-l-Marathi
  genres:
    - piety
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9310
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
  ids:
    openiti: 0348IbnMuhammadKhuldi.Fawaid
  review:
    status: model-labelled
