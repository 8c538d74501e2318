- id: kashf-al-qina-an-wujuh-al-sama-fakhr-al-din-al-zarradi
  name:
    ar: كشف القناع عن وجوه السماع لفخر الدين الزرادي
    en: Kashf al-Qina an Wujuh al-Sama li-Fakhr al-Din al-Zarradi
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 8/55
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uthmaniyya-fi-al-tasrif
  name:
    ar: العثمانية في التصريف
    en: al-Uthmaniyya fi al-Tasrif
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 8/55
      for:
        - name
        - author
  review:
    status: model-labelled
