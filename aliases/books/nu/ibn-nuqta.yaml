- id: takmilat-al-ikmal
  name:
    ar: تكملة الإكمال
    en: Takmilat al-Ikmal
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - إكمال الإكمال
  editions:
    - shamela: 5797
      editor: عبد القيوم عبد رب النبي
      publisher: جامعة أم القرى
  relations:
    continuation-of:
      - al-ikmal-ibn-makula
  ids:
    openiti: 0629IbnNuqta.TakmilatIkmal
  review:
    status: model-labelled

- id: al-taqyid-ibn-nuqta
  name:
    ar: التقييد لمعرفة رواة السنن والمسانيد
    en: al-Taqyid li-Ma'rifat Ruwat al-Sunan wa al-Masanid
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 9584
      editor: كمال يوسف الحوت
      publisher: دار الكتب العلمية
  ids:
    openiti: 0629IbnNuqta.TaqyidLiMacrifa
  review:
    status: model-labelled
