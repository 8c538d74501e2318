- id: al-urwa-li-ahl-al-khalwa
  name:
    ar: العروة لأهل الخلوة والجلوة
    en: al-Urwa li-Ahl al-Khalwa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1133
      for:
        - name
        - author
    - work: hadiyya
      at: 1/108
      for:
        - name
        - author
  review:
    status: model-labelled
