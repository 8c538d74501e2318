- id: sharh-al-tajrid-fi-fiqh-al-zaydiyya
  name:
    ar: شرح التجريد في فقه الزيدية
    en: Sharh al-Tajrid fi Fiqh al-Zaydiyya
  genres:
    - zaydi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 1/209
      for:
        - author
  review:
    status: model-labelled

- id: ithbat-nubuwwat-al-nabi
  name:
    ar: إثبات نبوة النبي
    en: Ithbat Nubuwwat al-Nabi
    translit: Ithbāt nubūwat al-Nabī
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0411MuayyadAhmad.IthbatNubuwwa
  sources:
    - work: openiti
      at: 0411MuayyadAhmad.IthbatNubuwwa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabsira-li-al-muayyad-bi-alla-al-haruni
  name:
    ar: التبصرة للمؤيد بالله الهاروني
    en: al-Tabsira li-l-Mu'ayyad bi-Alla al-Haruni
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0411MuayyadAhmad.Tabsira
  sources:
    - work: openiti
      at: 0411MuayyadAhmad.Tabsira
      for:
        - name
        - author
  review:
    status: model-labelled
