- id: al-fawaid-al-muntaqat-ala-shart-al-imamayn-abu-ali-al-baradani
  name:
    ar: الفوائد المنتقاة على شرط الإمامين
    en: al-Fawa'id al-Muntaqat ala Shart al-Imamayn
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 190
  review:
    status: model-labelled
