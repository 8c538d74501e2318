- id: al-fusul-fi-marifat-al-usul
  name:
    ar: الفصول في معرفة الأصول
    en: al-Fusul fi Ma'rifat al-Usul
    translit: al-Fuṣūl fī maʻrifat al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/6
      for:
        - name
        - author
    - work: kahhala
      at: 1/3
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasaya-wa-hisab-al-dawr
  name:
    ar: الوصايا وحساب الدور
    en: al-Wasaya wa-Hisab al-Dawr
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 1/3
      for:
        - name
        - author
    - work: hadiyya
      at: 1/6
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-khusus-wa-l-umum-abu-ishaq-al-marwazi
  name:
    ar: كتاب الخصوص والعموم لأبي إسحاق المروزي
    en: Kitab al-Khusus wa-l-Umum li-Abi Ishaq al-Marwazi
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/3
      for:
        - name
        - author
    - work: hadiyya
      at: 1/6
      for:
        - name
        - author
  review:
    status: model-labelled
