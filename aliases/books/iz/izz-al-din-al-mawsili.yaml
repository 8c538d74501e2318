- id: al-badiiyya-li-izz-al-din-al-mawsili
  name:
    ar: البديعية لعز الدين الموصلي
    en: al-Badi'iyya li-Izz al-Din al-Mawsili
    translit: al-Badīʻīyah li-ʻIzz al-Dīn al-Mawṣilī
  genres:
    - poetry
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/234
      for:
        - name
        - author
    - work: hadiyya
      at: 1/725
      for:
        - name
        - author
    - work: idah
      at: 1/173
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawassul-bi-al-badi
  name:
    ar: التوصل بالبديع إلى التوسل بالشفيع
    en: al-Tawassul bi-l-Badi ila al-Tawassul bi-l-Shafi
    translit: al-Tawaṣṣul bi-al-badīʻ ilá al-tawassul bi-al-Shafīʻ
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/725
      for:
        - author
    - work: kahhala
      at: 7/75
      for:
        - name
        - author
  review:
    status: model-labelled
