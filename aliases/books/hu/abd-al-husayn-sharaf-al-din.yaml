- id: al-murajaat
  name:
    ar: المراجعات
    en: al-Muraja'at
    translit: al-Murājaʻāt
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - The Right Path
    english-gloss:
      - A Shi'i-Sunni Dialogue
  translations:
    - language: id
      title: Dialog Sunnah Syi'ah
  ids:
    openiti: 1377SharafDinCamili.Murajacat
  review:
    status: model-labelled

- id: al-nass-wa-al-ijtihad
  name:
    ar: النص والاجتهاد
    en: al-Nass wa-l-Ijtihad
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: al-fusul-al-muhimma-fi-talif-al-umma
  name:
    ar: الفصول المهمة في تأليف الأمة
    en: al-Fusul al-Muhimma fi Ta'lif al-Umma
    translit: al-Fuṣūl al-muhimmah fī taʼlīf al-ummah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 1377SharafDinCamili.FusulMuhimma
  sources:
    - work: kahhala
      at: 5/87
      for:
        - name
        - author
    - work: openiti
      at: 1377SharafDinCamili.FusulMuhimma
      for:
        - name
        - author
  review:
    status: model-labelled
