- id: mafatih-al-jinan
  name:
    ar: مفاتيح الجنان
    en: Mafatih al-Jinan
    translit: Mafātīḥ al-jinān
  language: fa
  genres:
    - piety
  prominence: 4
  aliases:
    english-gloss:
      - Keys to the Gardens of Paradise
      - Keys to Heaven
      - Keys to Paradise
      - Keys of the Heavens
  ids:
    openiti: 1359CabbasQummi.MafatihJinan
  review:
    status: model-labelled

- id: safinat-al-bihar
  name:
    ar: سفينة البحار
    en: Safinat al-Bihar
  genres:
    - hadith-collections
  prominence: 2
  review:
    status: model-labelled

- id: muntaha-al-amal
  name:
    ar: منتهى الآمال
    en: Muntaha al-Amal
  language: fa
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled

- id: al-kuna-wa-al-alqab-li-abbas-al-qummi
  name:
    ar: الكنى والألقاب لعباس القمي
    en: al-Kuna wa-l-Alqab li-Abbas al-Qummi
    translit: al-Kuná wa-al-alqāb li-ʻAbbās al-Qummī
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1359CabbasQummi.Kuna
  sources:
    - work: openiti
      at: 1359CabbasQummi.Kuna
      for:
        - name
        - author
  review:
    status: model-labelled
