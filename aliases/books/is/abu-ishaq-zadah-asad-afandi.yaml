- id: atrab-al-athar
  name:
    ar: أطرب الآثار في تذكرة عرفاء الأدوار
    en: Atrab al-Athar fi Tadhkirat Urafa al-Adwar
    translit: Aṭrab al-āthār fī tadhkirat ʻurafāʼ al-adwār
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/329
      for:
        - name
        - author
    - work: idah
      at: 1/95
      for:
        - name
        - author
    - work: kahhala
      at: 9/52
      for:
        - name
        - author
    - work: tdv
      at: esad-efendi-ebuishakzade
      for:
        - name
        - author
  review:
    status: model-labelled

- id: atbaq-al-atbaq
  name:
    ar: أطباق الأطباق
    en: Atbaq al-Atbaq
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 9/52
      for:
        - name
        - author
    - work: idah
      at: 1/95
      for:
        - name
        - author
  review:
    status: model-labelled
