- id: mujam-al-matbuat
  name:
    ar: معجم المطبوعات العربية والمعربة
    en: Mu'jam al-Matbu'at
  genres:
    - bibliography
  prominence: 2
  aliases:
    short-title:
      - معجم المطبوعات
  editions:
    - shamela: 1242
      publisher: مطبعة سركيس
      year: 1346/1928
      volumes: 2
  ids:
    openiti: 1351YusufIlyanSarkis.MucjamMatbucat
  sources:
    - work: kahhala
      at: 13/278
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anfas-al-athar
  name:
    ar: أنفس الآثار في أشهر الأمصار
    en: Anfas al-Athar fi Ashhar al-Amsar
    translit: Anfas al-āthār fī ashhar al-amṣār
  genres:
    - geography
  prominence: 2
  sources:
    - work: kahhala
      at: 13/278
      for:
        - name
        - author
    - work: tdv
      at: serkis-yusuf-ilyan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-tasanif-al-haditha
  name:
    ar: جامع التصانيف الحديثة
    en: Jami al-Tasanif al-Haditha
    translit: Jāmiʻ al-taṣānīf al-ḥadīthah
  genres:
    - bibliography
  prominence: 2
  sources:
    - work: kahhala
      at: 13/278
      for:
        - name
        - author
    - work: tdv
      at: serkis-yusuf-ilyan
      for:
        - name
        - author
  review:
    status: model-labelled
