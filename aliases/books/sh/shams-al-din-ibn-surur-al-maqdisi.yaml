- id: al-kalam-ala-wusul-al-qiraa-li-al-mayyit
  name:
    ar: الكلام على وصول القراءة للميت
    en: al-Kalam ala Wusul al-Qira'a li-l-Mayyit
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 26924
      editor: أبو عبد الرحمن شوكت بن رفقي شحالتوغ
      publisher: الدار الأثرية
      year: 1430/2009
  ids:
    openiti: 0676IbnIbrahimShamsDinMaqdisi.KalamCalaWusul
  sources:
    - work: openiti
      at: 0676IbnIbrahimShamsDinMaqdisi.KalamCalaWusul
      for:
        - author
    - work: shamela
      at: "26924"
      for:
        - name
        - author
  review:
    status: model-labelled
