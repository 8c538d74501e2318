- id: mujam-al-muallafat-al-usuliyya-al-shafiiyya
  name:
    ar: معجم المؤلفات الأصولية الشافعية المبثوثة في كشف الظنون وإيضاح المكنون وهدية العارفين
    en: Mu'jam al-Mu'allafat al-Usuliyya al-Shafi'iyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 3569
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled

- id: mujam-al-muallafat-al-usuliyya-al-malikiyya
  name:
    ar: معجم المؤلفات الأصولية المالكية المبثوثة في كشف الظنون وإيضاح المكنون وهدية العارفين
    en: Mu'jam al-Mu'allafat al-Usuliyya al-Malikiyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 3622
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
  review:
    status: model-labelled
