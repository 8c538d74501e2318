- id: tashnif-al-asma
  name:
    ar: تشنيف الأسماع بشرح أحكام الجماع
    en: Tashnif al-Asma bi-Sharh Ahkam al-Jima
    translit: Tashnīf al-asmāʻ bi-sharḥ aḥkām al-jimāʻ
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kashf
      at: 1/409
      for:
        - name
        - author
    - work: hadiyya
      at: 1/598
      for:
        - name
        - author
    - work: kahhala
      at: 5/298
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-mutaal
  name:
    ar: شفاء المتعال بأدوية السعال
    en: Shifa al-Muta'al bi-Adwiyat al-Su'al
    translit: Shifāʼ al-Mutaʻāl bi-adwiyat al-suʻāl
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kashf
      at: 2/1056
      for:
        - name
        - author
    - work: hadiyya
      at: 1/598
      for:
        - author
    - work: kahhala
      at: 5/298
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahjat-al-abidin
  name:
    ar: بهجة العابدين بترجمة حافظ العصر جلال الدين
    en: Bahjat al-Abidin bi-Tarjamat Hafiz al-Asr Jalal al-Din
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/298
      for:
        - author
      says:
        name: بهجة العابدين بترجمة الحافظ جلال الدين السيوطي
    - work: hadiyya
      at: 1/598
      for:
        - author
      says:
        name: بهجة العابدين بترجمة الحافظ جلال الدين
    - work: idah
      at: 1/202
      for:
        - author
  review:
    status: model-labelled
