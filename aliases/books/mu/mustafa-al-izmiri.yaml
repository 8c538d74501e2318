- id: tahrir-al-nashr
  name:
    ar: تحرير النشر
    en: Tahrir al-Nashr
  genres:
    - recitation
  prominence: 1
  aliases:
    popular-name:
      - إتحاف البررة بما سكت عنه نشر العشرة
  editions:
    - shamela: 122170
      editor: خالد حسن أبو الجود
      publisher: مكتبة أضواء السلف
      year: 1428/2007
  relations:
    study-of:
      - al-nashr-fi-al-qiraat-al-ashr
  ids:
    openiti: 1156MustafaIzmiri.TahrirNashr
  sources:
    - work: kahhala
      at: 12/259
      for:
        - author
  review:
    status: model-labelled

- id: umdat-al-irfan
  name:
    ar: عمدة العرفان في تحرير أوجه القرآن
    en: Umdat al-Irfan fi Tahrir Awjuh al-Qur'an
    translit: ʻUmdat al-ʻirfān fī taḥrīr awjuh al-Qurʼān
  genres:
    - recitation
  prominence: 1
  ids:
    openiti: 1156MustafaIzmiri.CumdatCirfan
  sources:
    - work: openiti
      at: 1156MustafaIzmiri.CumdatCirfan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqrib-husul-al-maqasid
  name:
    ar: تقريب حصول المقاصد في تخريج ما في النشر من الفوائد
    en: Taqrib Husul al-Maqasid fi Takhrij ma fi al-Nashr min al-Fawa'id
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 12/259
      for:
        - name
        - author
    - work: hadiyya
      at: 2/445
      for:
        - name
        - author
  review:
    status: model-labelled

- id: badai-al-burhan-ala-umdat-al-irfan
  name:
    ar: بدائع البرهان على عمدة العرفان
    en: Bada'i al-Burhan ala Umdat al-Irfan
  genres:
    - recitation
  prominence: 2
  relations:
    commentary-on:
      - umdat-al-irfan
  sources:
    - work: hadiyya
      at: 2/445
      for:
        - name
        - author
    - work: idah
      at: 1/170
      for:
        - name
        - author
  review:
    status: model-labelled
