- id: al-mawsua-al-hadithiyya-al-shamila-bayna-al-waqi-wa-al-mamul
  name:
    ar: الموسوعة الحديثية الشاملة بين الواقع والمأمول
    en: al-Mawsu'a al-Hadithiyya al-Shamila bayna al-Waqi wa-l-Ma'mul
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 8572
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
