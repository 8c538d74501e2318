- id: jami-al-fusulayn
  name:
    ar: جامع الفصولين
    en: Jami al-Fusulayn
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/410
      for:
        - name
        - author
    - work: kahhala
      at: 12/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-waridat-badr-al-din-ibn-qadi-samawna
  name:
    ar: الواردات
    en: al-Waridat
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1995
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-isharat-li-badr-al-din-ibn-qadi-samawna
  name:
    ar: لطائف الإشارات لبدر الدين ابن قاضي سماونة
    en: Lata'if al-Isharat li-Badr al-Din Ibn Qadi Samawna
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1551
      for:
        - name
        - author
    - work: hadiyya
      at: 2/410
      for:
        - name
        - author
    - work: kahhala
      at: 12/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masarrat-al-qulub-li-badr-al-din-ibn-qadi-samawna
  name:
    ar: مسرة القلوب لبدر الدين ابن قاضي سماونة
    en: Masarrat al-Qulub li-Badr al-Din Ibn Qadi Samawna
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1676
      for:
        - name
        - author
    - work: hadiyya
      at: 2/410
      for:
        - name
        - author
    - work: kahhala
      at: 12/152
      for:
        - name
        - author
  review:
    status: model-labelled
