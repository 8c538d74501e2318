- id: al-hadi-qutb-al-din-al-naysaburi
  name:
    ar: الهادي لقطب الدين النيسابوري
    en: al-Hadi li-Qutb al-Din al-Naysaburi
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/429
      for:
        - name
        - author
    - work: kashf
      at: 2/2026
      for:
        - name
        - author
  review:
    status: model-labelled
