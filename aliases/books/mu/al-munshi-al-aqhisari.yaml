- id: nazil-al-tanzil
  name:
    ar: نزيل التنزيل
    en: Nazil al-Tanzil
    translit: Nazīl al-Tanzīl
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1950
      for:
        - name
        - author
    - work: hadiyya
      at: 2/260
      for:
        - name
        - author
    - work: kahhala
      at: 9/99
      for:
        - name
        - author
  review:
    status: model-labelled
