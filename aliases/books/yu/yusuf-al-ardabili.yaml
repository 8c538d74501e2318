- id: al-anwar-li-amal-al-abrar
  name:
    ar: الأنوار لعمل الأبرار
    en: al-Anwar li-Amal al-Abrar
    translit: al-Anwār li-ʻamal al-abrār
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    popular-name:
      - الأنوار لأعمال الأبرار
  sources:
    - work: kashf
      at: 1/195
      for:
        - name
        - author
    - work: hadiyya
      at: 2/558
      for:
        - name
        - author
    - work: kahhala
      at: 13/266
      for:
        - name
        - author
  review:
    status: model-labelled
