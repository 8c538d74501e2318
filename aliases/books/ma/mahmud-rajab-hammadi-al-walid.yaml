- id: kashf-al-minan-fi-alamat-al-saa
  name:
    ar: كشف المنن في علامات الساعة والملاحم والفتن
    en: Kashf al-Minan fi Alamat al-Sa'a
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 16989
      publisher: مكتبة عباد الرحمن
      year: 1423/2002
  review:
    status: model-labelled
