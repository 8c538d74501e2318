- id: rawdat-al-hukkam-wa-zinat-al-ahkam
  name:
    ar: روضة الحكام وزينة الأحكام
    en: Rawdat al-Hukkam wa-Zinat al-Ahkam
    translit: Rawḍat al-ḥukkām wa-zīnat al-aḥkām
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/416
      for:
        - name
        - author
    - work: kahhala
      at: 4/298
      for:
        - name
        - author
  review:
    status: model-labelled
