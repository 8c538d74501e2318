- id: bayan-al-saada
  name:
    ar: بيان السعادة في مقامات العبادة
    en: Bayan al-Sa'ada fi Maqamat al-Ibada
    translit: Bayān al-saʻādah fī maqāmāt al-ʻibādah
  genres:
    - tafsir
  prominence: 1
  ids:
    openiti: 1350SultanCaliShahGanabadhi.TafsirBayanSacada
  sources:
    - work: openiti
      at: 1350SultanCaliShahGanabadhi.TafsirBayanSacada
      for:
        - name
        - author
  review:
    status: model-labelled
