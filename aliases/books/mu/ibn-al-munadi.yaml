- id: mutashabih-al-quran-al-azim-li-ibn-al-munadi
  name:
    ar: متشابه القرآن العظيم لابن المنادي
    en: Mutashabih al-Qur'an al-Azim li-Ibn al-Munadi
    translit: Mutashābih al-Qurʼān al-ʻaẓīm li-Ibn al-Munādī
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibnul-munadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasikh-al-quran-wa-mansukhuhu-ibn-al-munadi
  name:
    ar: ناسخ القرآن ومنسوخه لابن المنادي
    en: Nasikh al-Qur'an wa-Mansukhuhu li-Ibn al-Munadi
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/61
      for:
        - name
        - author
    - work: idah
      at: 2/614
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dua-anwa-al-istiadhat-min-sair-al-afat-wa-l-ahat
  name:
    ar: دعاء أنواع الاستعاذات من سائر الآفات والعاهات
    en: Du'a Anwa al-Isti'adhat min Sa'ir al-Afat wa-l-Ahat
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/61
      for:
        - name
        - author
    - work: idah
      at: 1/472
      for:
        - name
        - author
  review:
    status: model-labelled
