- id: al-radd-ala-al-dahriyyin
  name:
    ar: الرد على الدهريين
    en: al-Radd ala al-Dahriyyin
  language: fa
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - The Refutation of the Materialists
  review:
    status: model-labelled

- id: tatimmat-al-bayan
  name:
    ar: تتمة البيان في تاريخ الأفغان
    en: Tatimmat al-Bayan fi Tarikh al-Afghan
    translit: Tatimmat al-bayān fī tārīkh al-Afghān
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1314JamalDinAfghani.TatimmatBayanFiTarikhAfghan
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
    - work: idah
      at: 1/225
      for:
        - name
        - author
    - work: openiti
      at: 1314JamalDinAfghani.TatimmatBayanFiTarikhAfghan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taliqat-ala-sharh-al-dawwani-li-al-aqaid-al-adudiyya
  name:
    ar: التعليقات على شرح الدواني للعقائد العضدية
    en: al-Ta'liqat ala Sharh al-Dawwani li-l-Aqa'id al-Adudiyya
    translit: al-Taʻlīqāt ʻalá Sharḥ al-Dawwānī lil-ʻAqāʼid al-ʻAḍudīyah
  attribution: disputed
  attribution_note: It was first printed under the name of his pupil Muhammad Abduh, and scholars differ over its author.
  genres:
    - creed
  prominence: 2
  relations:
    gloss-on:
      - sharh-al-aqaid-al-adudiyya
  sources:
    - work: tdv
      at: efgani-cemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled
