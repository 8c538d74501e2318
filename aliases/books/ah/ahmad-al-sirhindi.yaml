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
