- id: mukhtasar-al-quduri
  name:
    ar: مختصر القدوري
    en: Mukhtasar al-Quduri
    translit: Mukhtaṣar al-Qudūrī
  genres:
    - hanafi-fiqh
  prominence: 4
  aliases:
    popular-name:
      - متن القدوري
      - القدوري
    english-title:
      - The Mukhtasar al-Quduri
    english-gloss:
      - The Compendium of al-Quduri
  editions:
    - shamela: 124336
      editor: كامل محمد محمد عويضة
      publisher: دار الكتب العلمية
      year: 1418/1997
  ids:
    openiti: 0428AbuHusaynQuduri.Mukhtasar
  sources:
    - work: kashf
      at: 2/1631
      for:
        - name
        - author
    - work: kahhala
      at: 2/66
      for:
        - name
        - author
    - work: fihrist
      at: work_1429
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tajrid-al-quduri
  name:
    ar: التجريد
    en: al-Tajrid
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 17768
      publisher: دار السلام
      place: القاهرة
      year: 1427/2006
      volumes: 12
  ids:
    openiti: 0428AbuHusaynQuduri.Tajrid
  sources:
    - work: kahhala
      at: 2/66
      for:
        - author
  review:
    status: model-labelled

- id: sharh-mukhtasar-al-karkhi
  name:
    ar: شرح مختصر الكرخي
    en: Sharh Mukhtasar al-Karkhi
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 30052
  relations:
    commentary-on:
      - mukhtasar-al-karkhi
  sources:
    - work: kahhala
      at: 2/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taqrib-li-al-quduri
  name:
    ar: التقريب للقدوري
    en: al-Taqrib li-l-Quduri
    translit: al-Taqrīb lil-Qudūrī
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: kuduri
      for:
        - name
        - author
  review:
    status: model-labelled
