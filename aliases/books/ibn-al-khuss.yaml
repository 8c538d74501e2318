- id: al-fawaid-al-muntaqat-ala-shart-al-imamayn-ibn-al-khuss
  name:
    ar: الفوائد المنتقاة على شرط الإمامين
    en: al-Fawa'id al-Muntaqat ala Shart al-Imamayn
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29778
  ids:
    openiti: 0508IbnMukhtarBaghdadi.Fawaid
  review:
    status: model-labelled
