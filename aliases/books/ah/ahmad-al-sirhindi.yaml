- id: maktubat-al-imam-al-rabbani
  name:
    ar: مكتوبات الإمام الرباني
    en: Maktubat al-Imam al-Rabbani
    translit: Maktūbāt al-Imām al-Rabbānī
  language: fa
  genres:
    - sufism
  prominence: 4
  aliases:
    short-title:
      - المكتوبات
    popular-name:
      - Mektubat-ı Rabbani
    english-gloss:
      - The Letters of Imam Rabbani
      - The Collected Letters of Ahmad Sirhindi
  translations:
    - language: tr
      title: Mektûbât-ı Rabbânî
    - language: ur
      title: مکتوبات امام ربانی
  sources:
    - work: idah
      at: 2/550
      for:
        - author
    - work: hadiyya
      at: 1/157
      for:
        - author
    - work: fihrist
      at: work_20191
      for:
        - author
  review:
    status: model-labelled

- id: risalat-radd-al-rawafid
  name:
    ar: رسالة رد الروافض
    en: Risalat Radd al-Rawafid
  language: fa
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 36475
  ids:
    openiti: 1034AhmadSirhindi.RaddRawafid
  sources:
    - work: openiti
      at: 1034AhmadSirhindi.RaddRawafid
      for:
        - author
    - work: shamela
      at: "36475"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithbat-al-nubuwwa-li-al-sirhindi
  name:
    ar: إثبات النبوة للسرهندي
    en: Ithbat al-Nubuwwa li-l-Sirhindi
    translit: Ithbāt al-nubūwah lil-Sirhindī
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/156
      for:
        - name
        - author
    - work: idah
      at: 1/23
      for:
        - name
        - author
    - work: kahhala
      at: 1/259
      for:
        - name
        - author
    - work: tdv
      at: imam-i-rabbani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maarif-al-ladunniyya
  name:
    ar: المعارف اللدنية
    en: al-Ma'arif al-Ladunniyya
    translit: al-Maʻārif al-ladunnīyah
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/157
      for:
        - name
        - author
    - work: idah
      at: 2/504
      for:
        - name
        - author
    - work: kahhala
      at: 1/259
      for:
        - author
      says:
        name: المعارف الدينية
    - work: tdv
      at: imam-i-rabbani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukashafat-al-ghaybiyya
  name:
    ar: المكاشفات الغيبية
    en: al-Mukashafat al-Ghaybiyya
    translit: al-Mukāshafāt al-ghaybīyah
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/157
      for:
        - name
        - author
    - work: idah
      at: 2/257
      for:
        - author
    - work: tdv
      at: imam-i-rabbani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mabda-wa-al-maad-li-al-sirhindi
  name:
    ar: المبدأ والمعاد للسرهندي
    en: al-Mabda wa-l-Ma'ad li-l-Sirhindi
    translit: al-Mabdaʼ wa-al-maʻād lil-Sirhindī
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/157
      for:
        - name
        - author
    - work: idah
      at: 2/424
      for:
        - name
        - author
    - work: kahhala
      at: 1/259
      for:
        - name
        - author
  review:
    status: model-labelled
