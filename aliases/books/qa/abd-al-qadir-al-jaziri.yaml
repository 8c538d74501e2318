- id: khulasat-al-dhahab
  name:
    ar: خلاصة الذهب في فضل العرب
    en: Khulasat al-Dhahab fi Fadl al-Arab
    translit: Khulāṣat al-dhahab fī faḍl al-ʻArab
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/596
      for:
        - name
        - author
    - work: idah
      at: 1/435
      for:
        - name
        - author
    - work: kahhala
      at: 5/300
      for:
        - name
        - author
    - work: tdv
      at: ceziri-abdulkadir-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-safwa
  name:
    ar: عمدة الصفوة في حل القهوة
    en: Umdat al-Safwa fi Hill al-Qahwa
    translit: ʻUmdat al-ṣafwah fī ḥill al-qahwah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/596
      for:
        - name
        - author
    - work: idah
      at: 2/122
      for:
        - name
        - author
    - work: kahhala
      at: 5/300
      for:
        - name
        - author
    - work: tdv
      at: ceziri-abdulkadir-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durar-al-faraid-al-munazzama
  name:
    ar: درر الفرائد المنظمة في أخبار الحاج وطريق مكة المعظمة
    en: Durar al-Fara'id al-Munazzama fi Akhbar al-Hajj wa-Tariq Makka al-Mu'azzama
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 5/300
      for:
        - name
        - author
    - work: tdv
      at: ceziri-abdulkadir-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
