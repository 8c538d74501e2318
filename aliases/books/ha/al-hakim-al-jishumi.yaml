- id: al-tahdhib-fi-al-tafsir
  name:
    ar: التهذيب في التفسير
    en: al-Tahdhib fi al-Tafsir
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 8/187
      for:
        - author
  review:
    status: model-labelled

- id: sharh-uyun-al-masail
  name:
    ar: شرح عيون المسائل
    en: Sharh Uyun al-Masa'il
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: tanbih-al-ghafilin-an-fadail-al-talibiyyin
  name:
    ar: تنبيه الغافلين عن فضائل الطالبيين
    en: Tanbih al-Ghafilin an Fada'il al-Talibiyyin
    translit: Tanbīh al-ghāfilīn ʻan faḍāʼil al-Ṭālibīyīn
  genres:
    - quranic-sciences
  prominence: 2
  ids:
    openiti: 0494HakimJushami.TanbihGhafilin
  sources:
    - work: tdv
      at: hakim-el-cusemi
      for:
        - name
        - author
    - work: openiti
      at: 0494HakimJushami.TanbihGhafilin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-iblis-ila-ikhwanihi-al-manahis
  name:
    ar: رسالة إبليس إلى إخوانه المناحيس
    en: Risalat Iblis ila Ikhwanihi al-Manahis
    translit: Risālat Iblīs ilá ikhwānihi al-manāḥīs
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0494IbnSacidIbnKarama.RisalatIblis
  sources:
    - work: openiti
      at: 0494IbnSacidIbnKarama.RisalatIblis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahkim-al-uqul
  name:
    ar: تحكيم العقول في تصحيح الأصول
    en: Tahkim al-Uqul fi Tashih al-Usul
    translit: Taḥkīm al-ʻuqūl fī taṣḥīḥ al-uṣūl
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0494IbnSacidIbnKarama.TahkimCuqul
  sources:
    - work: openiti
      at: 0494IbnSacidIbnKarama.TahkimCuqul
      for:
        - name
        - author
  review:
    status: model-labelled
