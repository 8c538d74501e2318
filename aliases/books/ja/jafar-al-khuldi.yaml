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
      place: طنطا
      year: 1409/1989
  ids:
    openiti: 0348IbnMuhammadKhuldi.Fawaid
  sources:
    - work: shamela
      at: "9310"
      for:
        - name
        - author
  review:
    status: model-labelled
