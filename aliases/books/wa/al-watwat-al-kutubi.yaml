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
      place: بيروت
      year: 1429/2008
  ids:
    openiti: 0718AbuIshaqWatwat.GhurarKhasais
  sources:
    - work: kashf
      at: 2/1201
      for:
        - name
        - author
    - work: hadiyya
      at: 2/144
      for:
        - author
    - work: kahhala
      at: 8/222
      for:
        - name
        - author
    - work: fihrist
      at: work_56
      for:
        - author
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
  sources:
    - work: kashf
      at: 2/1846
      for:
        - author
    - work: fihrist
      at: work_470
      for:
        - name
        - author
  review:
    status: model-labelled
