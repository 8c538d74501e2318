- id: tatimmat-al-hadaiq
  name:
    ar: تتمة الحدائق
    en: Tatimmat al-Hada'iq
    translit: Tatimmat al-Ḥadāʼiq
  genres:
    - jafari-fiqh
  prominence: 1
  relations:
    continuation-of:
      - al-hadaiq-al-nadira
  ids:
    openiti: 1216HusaynBahraniAlCusfur.TatimmatHadaiq
  sources:
    - work: openiti
      at: 1216HusaynBahraniAlCusfur.TatimmatHadaiq
      for:
        - name
        - author
  review:
    status: model-labelled
