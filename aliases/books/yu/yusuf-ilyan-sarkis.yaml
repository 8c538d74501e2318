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
  ids:
    openiti: 1351YusufIlyanSarkis.MucjamMatbucat
  review:
    status: model-labelled
