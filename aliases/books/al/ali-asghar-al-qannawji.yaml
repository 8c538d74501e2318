- id: tabsirat-al-madarij
  name:
    ar: تبصرة المدارج
    en: Tabsirat al-Madarij
    translit: Tabṣirat al-madārij
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/766
      for:
        - name
        - author
    - work: kahhala
      at: 7/38
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thawaqib-al-tanzil
  name:
    ar: ثواقب التنزيل
    en: Thawaqib al-Tanzil
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 7/38
      for:
        - name
        - author
    - work: hadiyya
      at: 1/766
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lataif-al-aliyya-fi-al-maarif-al-ilahiyya
  name:
    ar: اللطائف العلية في المعارف الإلهية
    en: al-Lata'if al-Aliyya fi al-Ma'arif al-Ilahiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/38
      for:
        - name
        - author
    - work: hadiyya
      at: 1/766
      for:
        - name
        - author
  review:
    status: model-labelled
