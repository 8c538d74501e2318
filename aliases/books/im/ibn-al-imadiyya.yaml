- id: dhayl-takmilat-al-ikmal
  name:
    ar: ذيل تكملة الإكمال
    en: Dhayl Takmilat al-Ikmal
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 814
      editor: عبد القيوم عبد رب النبي
      publisher: جامعة أم القرى
      year: 1419
      volumes: 2
  relations:
    continuation-of:
      - takmilat-al-ikmal
  sources:
    - work: shamela
      at: "814"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-al-buldaniyya-li-ibn-al-imadiyya
  name:
    ar: الأربعون البلدانية لابن العمادية
    en: al-Arba'un al-Buldaniyya li-Ibn al-Imadiyya
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/474
      for:
        - author
    - work: kahhala
      at: 13/14
      for:
        - name
        - author
    - work: tdv
      at: mansur-b-selim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-saniyya-fi-tarikh-al-iskandariyya
  name:
    ar: الدرة السنية في تاريخ الإسكندرية
    en: al-Durra al-Saniyya fi Tarikh al-Iskandariyya
    translit: al-Durrah al-sanīyah fī tārīkh al-Iskandarīyah
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/474
      for:
        - author
      says:
        name: الدرة السنية في اخبار الإسكندرية
    - work: idah
      at: 1/458
      for:
        - author
      says:
        name: الدرة السنية في اخبار الاسكندرية
    - work: kahhala
      at: 13/14
      for:
        - name
        - author
  review:
    status: model-labelled
