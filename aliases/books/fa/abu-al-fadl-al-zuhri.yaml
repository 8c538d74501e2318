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
      editor: حسن بن محمد بن علي شبالة البلوط
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1418/1998
  ids:
    openiti: 0381IbnCabdRahmanZuhri.Hadith
  sources:
    - work: shamela
      at: "8227"
      for:
        - author
  review:
    status: model-labelled
