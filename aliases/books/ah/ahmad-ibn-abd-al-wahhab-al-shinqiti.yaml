- id: al-wasf-al-munasib-li-shar-al-hukm
  name:
    ar: الوصف المناسب لشرع الحكم
    en: al-Wasf al-Munasib li-Shar al-Hukm
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 9573
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1415
  review:
    status: model-labelled

- id: khabar-al-wahid-wa-hujjiyyatuhu
  name:
    ar: خبر الواحد وحجيته
    en: Khabar al-Wahid wa-Hujjiyyatuhu
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 11172
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422/2002
  review:
    status: model-labelled
