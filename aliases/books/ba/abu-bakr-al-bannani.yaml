- id: al-ghayth-al-musjam
  name:
    ar: الغيث المسجم في شرح الحكم العطائية
    en: al-Ghayth al-Musjam fi Sharh al-Hikam al-Ata'iyya
    translit: al-Ghayth al-musjam fī sharḥ al-Ḥikam al-ʻAṭāʼīyah
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - al-hikam-al-ataiyya
  sources:
    - work: kahhala
      at: 3/73
      for:
        - name
        - author
  review:
    status: model-labelled
