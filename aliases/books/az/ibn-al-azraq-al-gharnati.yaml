- id: badai-al-silk
  name:
    ar: بدائع السلك في طبائع الملك
    en: Bada'i al-Silk
  genres:
    - governance
  prominence: 2
  aliases:
    short-title:
      - بدائع السلك
  editions:
    - shamela: 7236
      editor: علي سامي النشار
      publisher: وزارة الإعلام
      volumes: 1
  ids:
    openiti: 0896IbnCaliIbnAzraqGharnati.BadaicSilk
  sources:
    - work: idah
      at: 1/170
      for:
        - name
        - author
    - work: hadiyya
      at: 2/217
      for:
        - name
        - author
    - work: kahhala
      at: 11/43
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-ghalil-fi-sharh-mukhtasar-khalil-li-ibn-al-azraq-al-gharnati
  name:
    ar: شفاء الغليل في شرح مختصر خليل لابن الأزرق الغرناطي
    en: Shifa al-Ghalil fi Sharh Mukhtasar Khalil li-Ibn al-Azraq al-Gharnati
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - mukhtasar-khalil
  sources:
    - work: hadiyya
      at: 2/217
      for:
        - author
      says:
        name: شفاء الغليل في شرح مختصر الشيخ خليل
    - work: idah
      at: 2/51
      for:
        - author
    - work: kahhala
      at: 11/43
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-ilam
  name:
    ar: روضة الإعلام بمنزلة العربية من علوم الإسلام
    en: Rawdat al-I'lam bi-Manzilat al-Arabiyya min Ulum al-Islam
    translit: Rawḍat al-iʻlām bi-manzilat al-ʻArabīyah min ʻulūm al-Islām
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/217
      for:
        - name
        - author
    - work: idah
      at: 1/593
      for:
        - name
        - author
    - work: kahhala
      at: 11/43
      for:
        - author
  review:
    status: model-labelled
