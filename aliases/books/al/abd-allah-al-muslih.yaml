- id: qawaid-tanawul-al-ijaz-al-ilmi-wa-al-tibbi
  name:
    ar: قواعد تناول الإعجاز العلمي والطبي في السنة وضوابطه
    en: Qawa'id Tanawul al-I'jaz al-Ilmi wa-l-Tibbi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 11303
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
