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
