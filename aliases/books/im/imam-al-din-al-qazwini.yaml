- id: mukhtasar-shuab-al-iman
  name:
    ar: مختصر شعب الإيمان
    en: Mukhtasar Shu'ab al-Iman
  role: abridger
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 6850
      editor: عبد القادر الأرناؤوط
      publisher: دار ابن كثير
      place: دمشق
      year: 1405
  relations:
    abridgement-of:
      - shuab-al-iman
  ids:
    openiti: 0699IbnCabdRahmanQazwiniShafici.MukhtasarShucabIman
  sources:
    - work: openiti
      at: 0699IbnCabdRahmanQazwiniShafici.MukhtasarShucabIman
      for:
        - author
    - work: shamela
      at: "6850"
      for:
        - name
        - author
  review:
    status: model-labelled
