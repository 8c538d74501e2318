- id: al-wahid-fi-suluk-ahl-al-tawhid
  name:
    ar: الوحيد في سلوك أهل التوحيد
    en: al-Wahid fi Suluk Ahl al-Tawhid
    translit: al-Waḥīd fī sulūk ahl al-tawḥīd
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/2005
      for:
        - name
        - author
    - work: hadiyya
      at: 1/587
      for:
        - name
        - author
    - work: kahhala
      at: 5/267
      for:
        - name
        - author
  review:
    status: model-labelled
