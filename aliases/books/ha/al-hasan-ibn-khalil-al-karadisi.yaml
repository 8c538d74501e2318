- id: ashkal-al-wasait
  name:
    ar: أشكال الوسائط في رسم المنحرفات والبسائط
    en: Ashkal al-Wasa'it fi Rasm al-Munharifat wa-l-Basa'it
    translit: Ashkāl al-wasāʼiṭ fī rasm al-munḥarifāt wa-al-basāʼiṭ
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/288
      for:
        - name
        - author
    - work: idah
      at: 1/88
      for:
        - name
        - author
    - work: kahhala
      at: 3/223
      for:
        - name
        - author
    - work: fihrist
      at: work_7563
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kifayat-al-muhtaj-min-al-tullab-ila-marifat
  name:
    ar: كفاية المحتاج من الطلاب إلى معرفة المسائل الفلكية بالحساب
    en: Kifayat al-Muhtaj min al-Tullab ila Ma'rifat al-Masa'il al-Falakiyya bi-l-Hisab
    translit: Kifāyat al-muḥtāj min al-ṭullāb ilá maʻrifat al-masāʼil al-falakīyah bi-al-ḥisāb
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/288
      for:
        - name
        - author
    - work: idah
      at: 2/374
      for:
        - name
        - author
    - work: kahhala
      at: 3/223
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-basar-fi-al-amal-bi-l-qamar
  name:
    ar: نور البصر في العمل بالقمر
    en: Nur al-Basar fi al-Amal bi-l-Qamar
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 3/223
      for:
        - name
        - author
    - work: idah
      at: 2/684
      for:
        - name
        - author
  review:
    status: model-labelled
