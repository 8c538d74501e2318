- id: al-turath-wa-al-tajdid
  name:
    ar: التراث والتجديد
    en: al-Turath wa-l-Tajdid
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - Heritage and Renewal
  review:
    status: model-labelled

- id: min-al-aqida-ila-al-thawra
  name:
    ar: من العقيدة إلى الثورة
    en: Min al-Aqida ila al-Thawra
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: min-al-naql
  name:
    ar: من النقل إلى الإبداع
    en: Min al-Naql ila al-Ibda
    translit: Min al-naql ilá al-ibdāʻ
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1443HasanHanafi.MinNaqlIlaIbdacNass
  sources:
    - work: openiti
      at: 1443HasanHanafi.MinNaqlIlaIbdacNass
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawil-al-zahiriyyat
  name:
    ar: تأويل الظاهريات
    en: Ta'wil al-Zahiriyyat
    translit: Taʼwīl al-ẓāhirīyāt
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1443HasanHanafi.TawilZahiriyyat
  sources:
    - work: openiti
      at: 1443HasanHanafi.TawilZahiriyyat
      for:
        - name
        - author
  review:
    status: model-labelled
