- id: al-fakhir-al-mufaddal-ibn-salama
  name:
    ar: الفاخر
    en: al-Fakhir
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 9236
      editor: عبد العليم الطحاوي
      publisher: دار إحياء الكتب العربية
      year: 1380
      volumes: 1
  ids:
    openiti: 0290MufaddalIbnSalama.Fakhir
  sources:
    - work: kashf
      at: 2/1445
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "80"
      for:
        - name
        - author
    - work: zirikli
      at: المفضل بن سلمة
      for:
        - name
        - author
  review:
    status: model-labelled
