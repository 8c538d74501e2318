- id: adab-al-lugha-al-arabiyya-muhammad-hasan-nail-al-marsafi
  name:
    ar: أدب اللغة العربية لمحمد حسن نائل المرصفي
    en: Adab al-Lugha al-Arabiyya li-Muhammad Hasan Na'il al-Marsafi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 9/224
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-murad-min-banat-suad
  name:
    ar: القول المراد من بانت سعاد
    en: al-Qawl al-Murad min Banat Su'ad
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - banat-suad
  sources:
    - work: kahhala
      at: 9/224
      for:
        - name
        - author
  review:
    status: model-labelled
