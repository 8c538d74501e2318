- id: al-suluk-fi-tabaqat-al-ulama-wa-al-muluk
  name:
    ar: السلوك في طبقات العلماء والملوك
    en: al-Suluk fi Tabaqat al-Ulama wa-l-Muluk
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6668
      editor: محمد بن علي بن الحسين الأكوع الحوالي
      publisher: مكتبة الإرشاد
      place: صنعاء
      year: 1995 CE
      volumes: 2
  ids:
    openiti: 0732IbnYacqubJanadi.SulukFiTabaqat
  sources:
    - work: kashf
      at: 2/999
      for:
        - name
        - author
    - work: hadiyya
      at: 2/556
      for:
        - name
        - author
    - work: kahhala
      at: 13/344
      for:
        - name
        - author
  review:
    status: model-labelled
