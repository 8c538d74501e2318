- id: al-mawsua-al-hadithiyya-bayna-al-waqi-wa-al-mamul
  name:
    ar: الموسوعة الحديثية بين الواقع والمأمول
    en: al-Mawsu'a al-Hadithiyya bayna al-Waqi wa-l-Ma'mul
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 8574
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
