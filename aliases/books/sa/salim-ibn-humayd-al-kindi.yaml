- id: tarikh-hadramawt-li-salim-ibn-humayd-al-kindi
  name:
    ar: تاريخ حضرموت لسالم بن حميد الكندي
    en: Tarikh Hadramawt li-Salim ibn Humayd al-Kindi
    translit: Tārīkh Ḥaḍramawt li-Sālim ibn Ḥumayd al-Kindī
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 4/204
      for:
        - name
        - author
  review:
    status: model-labelled
