- id: tarikh-khuwarizm-li-ibn-arslan-al-khuwarizmi
  name:
    ar: تاريخ خوارزم لابن أرسلان الخوارزمي
    en: Tarikh Khuwarizm li-Ibn Arslan al-Khuwarizmi
    translit: Tārīkh Khuwārizm li-Ibn Arslān al-Khuwārizmī
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/97
      for:
        - name
        - author
    - work: kahhala
      at: 11/190
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafi-fi-al-fiqh-ibn-arslan-al-khuwarizmi
  name:
    ar: الكافي في الفقه لابن أرسلان الخوارزمي
    en: al-Kafi fi al-Fiqh li-Ibn Arslan al-Khuwarizmi
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/196
      for:
        - name
        - author
    - work: hadiyya
      at: 2/404
      for:
        - name
        - author
  review:
    status: model-labelled
