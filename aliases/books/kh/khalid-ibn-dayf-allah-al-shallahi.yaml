- id: al-tibyan-fi-takhrij-wa-tabwib-ahadith-bulugh-al-maram
  name:
    ar: التبيان في تخريج وتبويب أحاديث بلوغ المرام
    en: al-Tibyan fi Takhrij wa-Tabwib Ahadith Bulugh al-Maram
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 32528
      publisher: دار الرسالة العالمية
      year: 1433/2012
      volumes: 12
  relations:
    study-of:
      - bulugh-al-maram
  review:
    status: model-labelled

- id: rawdat-al-mumti-fi-takhrij-ahadith-al-rawd-al-murbi
  name:
    ar: روضة الممتع في تخريج أحاديث الروض المربع
    en: Rawdat al-Mumti fi Takhrij Ahadith al-Rawd al-Murbi
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 798
      publisher: مكتبة الرشد
      place: الرياض
      year: 1440/2019
      volumes: 5
  relations:
    study-of:
      - al-rawd-al-murbi
  review:
    status: model-labelled
