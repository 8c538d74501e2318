- id: hadith-abi-al-fadl-al-zuhri
  name:
    ar: حديث أبي الفضل الزهري
    en: Hadith Abi al-Fadl al-Zuhri
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8227
      publisher: أضواء السلف
  ids:
    openiti: 0381IbnCabdRahmanZuhri.Hadith
  review:
    status: model-labelled
