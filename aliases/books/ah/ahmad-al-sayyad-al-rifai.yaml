- id: al-wazaif-al-ahmadiyya
  name:
    ar: الوظائف الأحمدية
    en: al-Waza'if al-Ahmadiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 1/271
      for:
        - name
        - author
    - work: idah
      at: 2/712
      for:
        - name
        - author
  review:
    status: model-labelled
