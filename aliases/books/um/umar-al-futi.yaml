- id: rimah-hizb-al-rahim
  name:
    ar: رماح حزب الرحيم على نحور حزب الرجيم
    en: Rimah Hizb al-Rahim
  genres:
    - sufism
  prominence: 2
  aliases:
    short-title:
      - رماح حزب الرحيم
      - الرماح
  sources:
    - work: idah
      at: 1/583
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-mustarshidin-wa-falah-al-talibin
  name:
    ar: تذكرة المسترشدين وفلاح الطالبين
    en: Tadhkirat al-Mustarshidin wa-Falah al-Talibin
    translit: Tadhkirat al-mustarshidīn wa-falāḥ al-ṭālibīn
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: el-hac-omer
      for:
        - name
        - author
  review:
    status: model-labelled
