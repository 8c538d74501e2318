- id: al-asila-al-nahwiyya-al-mufida-wa-al-ajwiba-al-arabiyya-al-sadida
  name:
    ar: الأسئلة النحوية المفيدة والأجوبة العربية السديدة
    en: al-As'ila al-Nahwiyya al-Mufida wa-l-Ajwiba al-Arabiyya al-Sadida
    translit: al-Asʼilah al-naḥwīyah al-mufīdah wa-al-ajwibah al-ʻArabīyah al-sadīdah
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/190
      for:
        - author
    - work: kahhala
      at: 1/271
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nuqta-al-dhahabiyya
  name:
    ar: النقطة الذهبية في علم العربية
    en: al-Nuqta al-Dhahabiyya fi Ilm al-Arabiyya
    translit: al-Nuqṭah al-dhahabīyah fī ʻilm al-ʻArabīyah
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/190
      for:
        - name
        - author
    - work: kahhala
      at: 1/271
      for:
        - name
        - author
  review:
    status: model-labelled
