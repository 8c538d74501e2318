- id: al-hidaya-mansur-al-faqih
  name:
    ar: الهداية لمنصور الفقيه
    en: al-Hidaya li-Mansur al-Faqih
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/10
      for:
        - name
        - author
    - work: hadiyya
      at: 2/473
      for:
        - name
        - author
    - work: kashf
      at: 2/2022
      for:
        - name
        - author
  review:
    status: model-labelled
