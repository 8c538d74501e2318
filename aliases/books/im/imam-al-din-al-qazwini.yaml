- id: mukhtasar-shuab-al-iman
  name:
    ar: مختصر شعب الإيمان
    en: Mukhtasar Shu'ab al-Iman
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 6850
      editor: عبد القادر الأرناؤوط
      publisher: دار ابن كثير
  relations:
    abridgement-of:
      - shuab-al-iman
  ids:
    openiti: 0699IbnCabdRahmanQazwiniShafici.MukhtasarShucabIman
  review:
    status: model-labelled
