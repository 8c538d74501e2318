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
  ids:
    openiti: 0638IbnAhmadAndalusiHarali.TurathFiTafsir
  review:
    status: model-labelled
