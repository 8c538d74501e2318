- id: kashf-al-ghita-an-mubhamat-al-sharia
  name:
    ar: كشف الغطاء عن مبهمات الشريعة الغراء
    en: Kashf al-Ghita an Mubhamat al-Shari'a
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/256
      for:
        - name
        - author
  review:
    status: model-labelled
