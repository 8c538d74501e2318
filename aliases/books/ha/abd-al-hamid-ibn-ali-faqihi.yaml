- id: juhud-al-ulama-fi-tasnif-al-sira-al-nabawiyya
  name:
    ar: جهود العلماء في تصنيف السيرة النبوية في القرنين الثامن والتاسع الهجريين
    en: Juhud al-Ulama fi Tasnif al-Sira al-Nabawiyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 11139
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  review:
    status: model-labelled
