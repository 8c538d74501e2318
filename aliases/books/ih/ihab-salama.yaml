- id: sharha-abi-al-ala-wa-al-khatib-al-tibrizi-ala-diwan-abi-tammam
  name:
    ar: شرحا أبي العلاء والخطيب التبريزي على ديوان أبي تمام دراسة نحوية صرفية
    en: Sharha Abi al-Ala wa-l-Khatib al-Tibrizi ala Diwan Abi Tammam
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 13595
  review:
    status: model-labelled

- id: qarinat-al-siyaq-wa-dawruha-fi-al-taqid-al-nahwi
  name:
    ar: قرينة السياق ودورها في التقعيد النحوي والتوجيه الإعرابي في كتاب سيبويه
    en: Qarinat al-Siyaq wa-Dawruha fi al-Taq'id al-Nahwi
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 132406
      year: 2016 CE
  review:
    status: model-labelled
