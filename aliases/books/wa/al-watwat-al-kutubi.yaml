- id: ghurar-al-khasais-al-wadiha
  name:
    ar: غرر الخصائص الواضحة
    en: Ghurar al-Khasa'is al-Wadiha
  genres:
    - literature
  prominence: 2
  aliases:
    full-title:
      - غرر الخصائص الواضحة وعرر النقائض الفاضحة
  editions:
    - shamela: 1349
      publisher: دار الكتب العلمية
  ids:
    openiti: 0718AbuIshaqWatwat.GhurarKhasais
  review:
    status: model-labelled

- id: mabahij-al-fikar-wa-manahij-al-ibar
  name:
    ar: مباهج الفكر ومناهج العبر
    en: Mabahij al-Fikar wa-Manahij al-Ibar
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 771
  ids:
    openiti: 0718AbuIshaqWatwat.MabahijFikar
  review:
    status: model-labelled
