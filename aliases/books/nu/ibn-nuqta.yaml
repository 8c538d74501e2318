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
      year: 1408-1418
      volumes: 6
  relations:
    continuation-of:
      - al-ikmal-ibn-makula
  ids:
    openiti: 0629IbnNuqta.TakmilatIkmal
  sources:
    - work: kahhala
      at: 10/179
      for:
        - author
  review:
    status: model-labelled

- id: al-taqyid-ibn-nuqta
  name:
    ar: التقييد لمعرفة رواة السنن والمسانيد
    en: al-Taqyid li-Ma'rifat Ruwat al-Sunan wa-l-Masanid
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 9584
      editor: كمال يوسف الحوت
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1408/1988
  ids:
    openiti: 0629IbnNuqta.TaqyidLiMacrifa
  sources:
    - work: kashf
      at: 1/470
      for:
        - author
    - work: hadiyya
      at: 2/112
      for:
        - author
    - work: zirikli
      at: ابن نقطة
      for:
        - name
        - author
  review:
    status: model-labelled
