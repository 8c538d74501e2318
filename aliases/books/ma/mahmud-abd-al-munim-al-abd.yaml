- id: al-rawda-al-nadiyya-sharh-matn-al-jazariyya
  name:
    ar: الروضة الندية شرح متن الجزرية
    en: al-Rawda al-Nadiyya Sharh Matn al-Jazariyya
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 17065
      editor: السادات السيد منصور أحمد
      publisher: المكتبة الأزهرية للتراث
      place: القاهرة
      year: 1422/2001
  relations:
    commentary-on:
      - al-muqaddima-al-jazariyya
  review:
    status: model-labelled
