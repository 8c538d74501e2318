- id: mawahib-al-jalil-min-adillat-khalil
  name:
    ar: مواهب الجليل من أدلة خليل
    en: Mawahib al-Jalil min Adillat Khalil
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 784
      editor: عبد الله إبراهيم الأنصاري
      publisher: إدارة إحياء التراث الإسلامي
      year: 1403-1407
      volumes: 4
  relations:
    commentary-on:
      - mukhtasar-khalil
  review:
    status: model-labelled
