- id: al-masahif-al-makhtuta
  name:
    ar: المصاحف المخطوطة في القرن الحادي عشر الهجري
    en: al-Masahif al-Makhtuta
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 8552
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  review:
    status: model-labelled
