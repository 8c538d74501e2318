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
