- id: turath-abi-al-hasan-al-harrali
  name:
    ar: تراث أبي الحسن الحرالي المراكشي
    en: Turath Abi al-Hasan al-Harrali
  genres:
    - tafsir
  prominence: 1
  aliases:
    full-title:
      - تراث أبي الحسن الحرالي المراكشي في التفسير
  editions:
    - shamela: 26539
      publisher: المركز الجامعي للبحث العلمي
      place: الرباط
      year: 1418/1997
  ids:
    openiti: 0638IbnAhmadAndalusiHarali.TurathFiTafsir
  sources:
    - work: shamela
      at: "26539"
      for:
        - name
        - author
  review:
    status: model-labelled
