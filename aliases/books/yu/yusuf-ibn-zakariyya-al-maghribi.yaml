- id: al-dhahab-al-yusufi-wa-al-mawrid-al-adhb-al-safi
  name:
    ar: الذهب اليوسفي والمورد العذب الصفي
    en: al-Dhahab al-Yusufi wa-l-Mawrid al-Adhb al-Safi
    translit: al-Dhahab al-Yūsufī wa-al-mawrid al-ʻadhb al-ṣafī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/829
      for:
        - name
        - author
    - work: hadiyya
      at: 2/566
      for:
        - name
        - author
    - work: kahhala
      at: 13/301
      for:
        - name
        - author
  review:
    status: model-labelled
