- id: al-kalam-ala-wusul-al-qiraa-li-al-mayyit
  name:
    ar: الكلام على وصول القراءة للميت
    en: al-Kalam ala Wusul al-Qira'a li-l-Mayyit
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 26924
      publisher: الدار الأثرية
  ids:
    openiti: 0676IbnIbrahimShamsDinMaqdisi.KalamCalaWusul
  review:
    status: model-labelled
