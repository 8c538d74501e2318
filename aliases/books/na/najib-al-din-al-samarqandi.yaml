- id: al-asbab-wa-al-alamat
  name:
    ar: الأسباب والعلامات
    en: al-Asbab wa-l-Alamat
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/77
      for:
        - name
        - author
    - work: kahhala
      at: 11/31
      for:
        - name
        - author
    - work: fihrist
      at: work_20079
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usul-tarkib-al-adwiya
  name:
    ar: أصول تركيب الأدوية
    en: Usul Tarkib al-Adwiya
    translit: Uṣūl tarkīb al-adwiyah
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0619NajibDinSamarqandi.UsulTarkibAdwiya
  sources:
    - work: tdv
      at: necibuddin-es-semerkandi
      for:
        - name
        - author
    - work: openiti
      at: 0619NajibDinSamarqandi.UsulTarkibAdwiya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aghdhiyat-al-marda
  name:
    ar: أغذية المرضى
    en: Aghdhiyat al-Marda
    translit: Aghdhiyat al-marḍá
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kahhala
      at: 11/31
      for:
        - name
        - author
    - work: fihrist
      at: work_11437
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adwiya-al-mufrada-najib-al-din-al-samarqandi
  name:
    ar: الأدوية المفردة لنجيب الدين السمرقندي
    en: al-Adwiya al-Mufrada li-Najib al-Din al-Samarqandi
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/110
      for:
        - name
        - author
    - work: tdv
      at: necibuddin-es-semerkandi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-aqrabadhin-al-kabir-najib-al-din-al-samarqandi
  name:
    ar: كتاب الأقراباذين الكبير لنجيب الدين السمرقندي
    en: Kitab al-Aqrabadhin al-Kabir li-Najib al-Din al-Samarqandi
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 11/31
      for:
        - name
        - author
    - work: hadiyya
      at: 2/110
      for:
        - name
        - author
  review:
    status: model-labelled
