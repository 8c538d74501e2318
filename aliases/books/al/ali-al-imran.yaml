- id: al-jami-li-sirat-al-imam-ibn-qayyim-al-jawziyya
  name:
    ar: الجامع لسيرة الإمام ابن قيم الجوزية خلال ستة قرون
    en: al-Jami li-Sirat al-Imam Ibn Qayyim al-Jawziyya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 234
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1442/2021
  review:
    status: model-labelled

- id: al-mushawwiq-ila-al-qiraa-wa-talab-al-ilm
  name:
    ar: المشوق إلى القراءة وطلب العلم
    en: al-Mushawwiq ila al-Qira'a wa-Talab al-Ilm
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 12300
      publisher: دار عالم الفوائد
      year: 1422
  review:
    status: model-labelled
