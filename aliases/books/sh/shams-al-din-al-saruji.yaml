- id: nafahat-al-nasamat
  name:
    ar: نفحات النسمات في وصول إهداء الثواب للأموات
    en: Nafahat al-Nasamat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 26925
      editor: أبو عبد الرحمن شوكت بن رفقي شحالتوغ
      publisher: الدار الأثرية
      year: 1430/2009
  ids:
    openiti: 0710IbnIbrahimShamsDinSuruji.NafahatNasamat
  sources:
    - work: idah
      at: 2/667
      for:
        - author
    - work: hadiyya
      at: 1/104
      for:
        - author
  review:
    status: model-labelled
