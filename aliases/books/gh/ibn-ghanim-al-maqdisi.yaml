- id: talkhis-al-ibara-fi-nahw-ahl-al-ishara
  name:
    ar: تلخيص العبارة في نحو أهل الإشارة
    en: Talkhis al-Ibara fi Nahw Ahl al-Ishara
  genres:
    - sufism
  prominence: 1
  editions:
    - shamela: 37484
      editor: خالد زهري
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1427/2006
  ids:
    openiti: 0678IbnAhmadCizzDinMaqdisi.TalkhisCibara
  sources:
    - work: openiti
      at: 0678IbnAhmadCizzDinMaqdisi.TalkhisCibara
      for:
        - author
    - work: shamela
      at: "37484"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-asrar-fi-hikam-al-tuyur-wa-al-azhar
  name:
    ar: كشف الأسرار في حكم الطيور والأزهار
    en: Kashf al-Asrar fi Hikam al-Tuyur wa-l-Azhar
  genres:
    - literature
    - sufism
  prominence: 2
  translations:
    - language: fr
      title: Les oiseaux et les fleurs
  editions:
    - shamela: 31379
      editor: علاء عبد الوهاب محمد
      publisher: دار الفضيلة
      place: القاهرة
  ids:
    openiti: 0678IbnAhmadCizzDinMaqdisi.KashfAsrar
  sources:
    - work: kashf
      at: 2/1485
      for:
        - author
      says:
        name: كشف الأسرار عن حكم الطيور والأزهار
    - work: kahhala
      at: 5/223
      for:
        - author
    - work: fihrist
      at: work_360
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hall-al-rumuz-wa-mafatih-al-kunuz
  name:
    ar: حل الرموز ومفاتيح الكنوز
    en: Hall al-Rumuz wa-Mafatih al-Kunuz
    translit: Ḥall al-rumūz wa-mafātīḥ al-kunūz
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 5/223
      for:
        - name
        - author
    - work: tdv
      at: ibn-ganim-izzeddin
      for:
        - name
        - author
    - work: fihrist
      at: work_5549
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-futuhat-al-ghaybiyya
  name:
    ar: الفتوحات الغيبية في الأسرار القلبية
    en: al-Futuhat al-Ghaybiyya fi al-Asrar al-Qalbiyya
    translit: al-Futūḥāt al-ghaybīyah fī al-asrār al-qalbīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 5/223
      for:
        - name
        - author
    - work: tdv
      at: ibn-ganim-izzeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taflis-iblis
  name:
    ar: تفليس إبليس
    en: Taflis Iblis
    translit: Taflīs Iblīs
  genres:
    - sufism
  prominence: 2
  sources:
    - work: fihrist
      at: work_4517
      for:
        - name
        - author
  review:
    status: model-labelled
